# Artemis makes systems by reflection, finds them by their class, and injects them into fields.
# Profilers show their names.
-keep class * extends com.artemis.BaseSystem {
  <init>();
}
-keepclassmembers,allowobfuscation class * extends com.artemis.BaseSystem {
  <fields>;
}
-keepclassmembers,allowobfuscation class * {
  dev.hfsm.runtime.Hfsm *;
}

# The library makes a behaviour by reflection, and has Artemis inject its fields.
-keep,allowobfuscation class * implements dev.hfsm.runtime.Behavior {
  <init>();
  <fields>;
}

# It calls only those methods of these two that a class overrides, which it finds by name.
-keep interface dev.hfsm.runtime.Behavior,dev.hfsm.runtime.Listener {
  <methods>;
}

# The engine defines copies of a class here, which an optimizer would take for the only one.
-keep,allowobfuscation class dev.hfsm.runtime.internal.loops.* {
  *;
}
