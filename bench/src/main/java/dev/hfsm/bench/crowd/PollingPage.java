package dev.hfsm.bench.crowd;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes the requests of an open debugger page, on a thread of its own, without a browser. */
public final class PollingPage {
  private static final Pattern REVISION = Pattern.compile("\"revision\":(\\d+)");

  private final URI address;
  private volatile boolean open = true;
  private volatile String latest = "";
  private volatile @Nullable IOException failure;

  private PollingPage(URI address) {
    this.address = address;
  }

  /** Watches an entity and starts to poll. The breakpoint is on the root, so it is never hit. */
  public static PollingPage open(URI address, int entity, boolean withBreakpoint) {
    PollingPage page = new PollingPage(address);
    Thread thread = new Thread(() -> page.run(entity, withBreakpoint), "debugger-page");
    thread.setDaemon(true);
    thread.start();
    return page;
  }

  /** Returns whether the last snapshot showed the entity, in a world that was not held. */
  public boolean isWatching() {
    if (failure != null) {
      throw new IllegalStateException("The page has lost the debugger.", failure);
    }
    return latest.contains("\"status\":\"running\"") && latest.contains("\"held\":false");
  }

  /** Stops polling. */
  public void close() {
    open = false;
  }

  private void run(int entity, boolean withBreakpoint) {
    try {
      post("watch", "{\"entity\":" + entity + "}");
      if (withBreakpoint) {
        post("breakpoint", "{\"machine\":\"guard\",\"state\":\"/\",\"scope\":\"ANY\"}");
      }
      while (open) {
        Matcher known = REVISION.matcher(latest);
        latest =
            post("poll", "{\"knownRevisions\":[" + (known.find() ? known.group(1) : "") + "]}");
      }
    } catch (IOException lost) {
      failure = lost;
    }
  }

  private String post(String route, String json) throws IOException {
    URI target = address.resolve("api/" + route);
    HttpURLConnection connection = (HttpURLConnection) target.toURL().openConnection();
    connection.setDoOutput(true);
    try (OutputStream out = connection.getOutputStream()) {
      out.write(json.getBytes(UTF_8));
    }
    if (route.equals("poll")
        && connection.getResponseCode() == HttpURLConnection.HTTP_UNAVAILABLE) {
      // JMH has paused between two iterations.
      return latest;
    }
    try (InputStream in = connection.getInputStream()) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
