package dev.hfsm.component.internal;

/**
 * Stands for an entity's row while an Artemis serializer is at work. It is a type of its own
 * because those honour a serializer for the type of a field, but not for a component.
 *
 * @param entity the entity that is being written
 * @param text the save that has been read, or empty
 */
public record Parcel(int entity, String text) {}
