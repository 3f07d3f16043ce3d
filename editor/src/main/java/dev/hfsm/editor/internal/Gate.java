package dev.hfsm.editor.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Lets in only the requests of a page that was opened from the printed address. */
final class Gate {
  static final int MAX_BODY_BYTES = 8 << 20;

  private final Set<String> hosts;
  private final String prefix;

  Gate(int port) {
    hosts = Set.of("127.0.0.1:" + port, "localhost:" + port);
    byte[] token = new byte[16];
    new SecureRandom().nextBytes(token);
    prefix = "/" + HexFormat.of().formatHex(token) + "/";
  }

  /** Returns the start of every path, which holds the token. */
  String prefix() {
    return prefix;
  }

  /** Returns the path after the token, or refuses the request. */
  String admit(HttpExchange exchange) {
    Headers headers = exchange.getRequestHeaders();
    // Another site can point its own name at this machine, but its requests then carry that name.
    List<String> host = headers.getOrDefault("Host", List.of());
    if (host.size() != 1 || !hosts.contains(host.get(0))) {
      throw new HttpProblem(403, "Wrong host. Open the address that was printed.");
    }
    String origin = headers.getFirst("Origin");
    if (origin != null && !origin.equals("http://" + host.get(0))) {
      throw new HttpProblem(403, "Requests from other pages are refused.");
    }
    String path = Objects.requireNonNullElse(exchange.getRequestURI().getRawPath(), "");
    String start = path.substring(0, Math.min(path.length(), prefix.length()));
    if (!MessageDigest.isEqual(prefix.getBytes(UTF_8), start.getBytes(UTF_8))) {
      throw new HttpProblem(
          403, "Wrong token. Open the whole address that was printed, with its last slash.");
    }
    return path.substring(prefix.length());
  }

  /** Reads a body of bounded size. */
  static String body(HttpExchange exchange) throws IOException {
    byte[] bytes = exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
    if (bytes.length > MAX_BODY_BYTES) {
      throw new HttpProblem(413, "The request is larger than " + (MAX_BODY_BYTES >> 20) + " MB.");
    }
    return new String(bytes, UTF_8);
  }
}
