package dev.hfsm.editor.internal.debug;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the page shows, as it was at the end of one frame. It refers to nothing that changes, so
 * that the server's threads can write it out.
 *
 * @param frame how many frames the machines have had since the debugger was switched on
 * @param hit the cause of the break, unless the page asked for it
 */
record Snapshot(
    long frame,
    boolean held,
    Breakpoints.@Nullable Hit hit,
    @Nullable String notice,
    List<Census.Count> machines,
    List<Breakpoints.Breakpoint> breakpoints,
    @Nullable EntityView entity) {

  Snapshot withChartsExcept(List<Integer> knownRevisions) {
    List<Census.Count> counts =
        machines.stream()
            .map(each -> knownRevisions.contains(each.revision()) ? each.withoutChart() : each)
            .toList();
    return new Snapshot(frame, held, hit, notice, counts, breakpoints, entity);
  }
}
