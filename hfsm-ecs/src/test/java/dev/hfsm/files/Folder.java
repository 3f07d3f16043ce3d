package dev.hfsm.files;

import dev.hfsm.FileOpener;
import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.chart.internal.ChartModel;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Machine files in memory. */
final class Folder implements FileOpener {
  final List<String> opened = new ArrayList<>();

  private final Map<String, String> files = new HashMap<>();

  Folder with(String path, String text) {
    files.put(path, text);
    return this;
  }

  MachineBuilder load(String text) {
    return MachineFile.parse(text, "m.yaml", this);
  }

  ChartModel chart(String text) {
    return (ChartModel) load(text).chart();
  }

  @Override
  public InputStream open(String path) {
    opened.add(path);
    String text = files.get(path);
    return text == null ? null : new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
  }
}
