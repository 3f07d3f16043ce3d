# Artemis makes components by reflection. Its saves and prefabs name them and their fields, and so
# do machine files.
-keep class * extends com.artemis.Component {
  <init>();
  public <fields>;
}
-keepclassmembers class dev.hfsm.component.internal.Handle {
  <fields>;
}
-keep class dev.hfsm.component.internal.MachineSerializerState

# Artemis reads its annotations, and the type argument of each mapper that it injects.
-keepattributes Signature,RuntimeVisibleAnnotations,AnnotationDefault
-keep,allowobfuscation @interface com.artemis.annotations.* {
  <methods>;
}
-keep,allowobfuscation class com.artemis.*ComponentMapper

# A class with a mapper is one that Artemis injects, and that a vocabulary may make by reflection.
-if class ** {
  com.artemis.*ComponentMapper *;
}
-keep,allowobfuscation class <1> {
  <init>();
  <fields>;
}

# The constants of an enum are found by reflection.
-keepclassmembers enum * {
  public static **[] values();
}

# Or ProGuard strikes an interface from the list that a sealed one permits.
-keep,allowobfuscation interface dev.hfsm.**

# These annotations are needed only to compile the library.
-dontwarn org.jspecify.annotations.**
