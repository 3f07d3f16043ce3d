package dev.hfsm.editor.internal.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;

/** Asks a new server what a page will ask first, so that Java loads that code before it does. */
final class WarmUp {
  private static final System.Logger LOG = System.getLogger(WarmUp.class.getName());
  private static final int PATIENCE_MILLIS = 10_000;
  private static final String CHECK =
      """
      {"files": ["warm-up.yaml"], "scenarios": [], "drafts": {"warm-up.yaml":
        "{variables: {v: int}, states: {a: {enter: f(), transitions: {to: a, when: v < 1}}}}"}}
      """;

  private WarmUp() {}

  static void inBackground(URI address) {
    Thread thread = new Thread(() -> run(address), "hfsm-warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  private static void run(URI address) {
    try {
      ask(address);
    } catch (IOException e) {
      LOG.log(System.Logger.Level.DEBUG, "The editor was not warmed up", e);
    }
  }

  /** Returns the answer to the check of the sample. */
  static String ask(URI address) throws IOException {
    post(address.resolve("api/files"), "{\"known\": {}}");
    return post(address.resolve("api/check"), CHECK);
  }

  private static String post(URI route, String body) throws IOException {
    HttpURLConnection request = (HttpURLConnection) route.toURL().openConnection(Proxy.NO_PROXY);
    try {
      request.setReadTimeout(PATIENCE_MILLIS);
      request.setDoOutput(true);
      request.getOutputStream().write(body.getBytes(UTF_8));
      return new String(request.getInputStream().readAllBytes(), UTF_8);
    } finally {
      request.disconnect();
    }
  }
}
