package dev.hfsm.component.internal;

/**
 * Stands for an entity's row while {@code MachineSerializer} is at work. It is a type of its own
 * because Artemis honours a serializer for the type of a field, but not for a component. A plain
 * serializer that meets one in a file refuses it by this name.
 *
 * @param entity the entity that is being written
 * @param text the save that has been read, or empty
 */
public record MachineSerializerState(int entity, String text) {}
