# These need libGDX and Artemis's serializer, which a game that does not use them need not have.
-dontwarn dev.hfsm.MachineLoader*
-dontwarn dev.hfsm.MachineSerializer*

# Artemis's serializer reads and writes its format by reflection.
-keep class com.artemis.io.SaveFileFormat* {
  <init>(...);
  <fields>;
}
