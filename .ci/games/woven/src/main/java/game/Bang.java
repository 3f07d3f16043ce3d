package game;

import net.mostlyoriginal.api.event.common.Event;

public class Bang implements Event {}
