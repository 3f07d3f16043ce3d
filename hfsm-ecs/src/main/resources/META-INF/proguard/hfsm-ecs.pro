# These need libGDX and Artemis's serializer, which a game that does not use them need not have.
-dontwarn dev.hfsm.MachineLoader*
-dontwarn dev.hfsm.MachineSerializer*

# It hands out its constructor while it is initialized.
-keep class dev.hfsm.MachineException

# Artemis's serializer reads and writes its format by reflection.
-keep class com.artemis.io.SaveFileFormat* {
  <init>(...);
  <fields>;
}

# ProGuard does not know that invokeExact takes any signature.
-dontwarn java.lang.invoke.MethodHandle

# Field variables read a mapper's components by reflection.
-keepclassmembers class com.artemis.ComponentMapper {
  com.artemis.utils.Bag components;
}
