package dev.hfsm.editor.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PageServerTest {
  record Note(String text) {}

  private final List<String> received = Collections.synchronizedList(new ArrayList<>());
  private PageServer server;
  private String token;
  private String host;

  @BeforeEach
  void start() throws IOException {
    server =
        PageServer.start(
            0,
            "unbuilt.html",
            new Routes().post("note", Note.class, note -> received.add(note.text())));
    token = server.address().getPath();
    host = "Host: " + server.address().getAuthority();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void answersItsOwnPage() throws IOException {
    String origin = "Origin: http://" + server.address().getAuthority();
    assertThat(send("POST " + token + "api/note", "{\"text\": \"ü\"}", host, origin))
        .startsWith("HTTP/1.1 200")
        .contains("default-src 'self'");
    assertThat(received).containsExactly("ü");
  }

  @Test
  void asksTheJdkToSendAnswersAtOnce() {
    assertThat(Boolean.getBoolean("sun.net.httpserver.nodelay")).isTrue();
  }

  @Test
  void refusesAWrongTokenHostOrOrigin() throws IOException {
    String note = "POST " + token + "api/note";
    assertThat(
            List.of(
                send("POST /api/note", "{}", host),
                send("POST /" + "0".repeat(32) + "/api/note", "{}", host),
                send("GET /", "", host),
                send(note, "{}"),
                send(note, "{}", "Host: example.test:" + server.address().getPort()),
                send(note, "{}", host, "Origin: http://example.test"),
                send(note, "{}", host, "Origin: null")))
        .allSatisfy(answer -> assertThat(answer).startsWith("HTTP/1.1 403").doesNotContain(token));
    assertThat(received).isEmpty();
  }

  @Test
  void refusesBodiesThatAreTooLargeOrNotJson() throws IOException {
    String note = "POST " + token + "api/note";
    assertThat(send(note, " ".repeat(Gate.MAX_BODY_BYTES) + "{}", host)).startsWith("HTTP/1.1 413");
    assertThat(List.of(send(note, "{text", host), send(note, "", host), send(note, "[]", host)))
        .allMatch(answer -> answer.startsWith("HTTP/1.1 400"));
    assertThat(received).isEmpty();
  }

  @Test
  void saysHowToBuildMissingPages() throws IOException {
    assertThat(send("GET " + token, "", host)).startsWith("HTTP/1.1 503").contains("-Peditor");
  }

  @Test
  void readsNothingOutsideItsPages() {
    assertThatThrownBy(() -> Pages.read("../internal/Pages.class")).isInstanceOf(HttpProblem.class);
  }

  @Test
  void eachServerHasItsOwnToken() throws IOException {
    try (PageServer other = PageServer.start(0, "unbuilt.html", new Routes())) {
      assertThat(other.address().getPath()).matches("/[0-9a-f]{32}/").isNotEqualTo(token);
    }
  }

  /** Writes the request by hand: the JDK's client lets no one set Host. */
  private String send(String request, String body, String... headers) throws IOException {
    URI address = server.address();
    byte[] bytes = body.getBytes(UTF_8);
    List<String> lines =
        new ArrayList<>(
            List.of(request + " HTTP/1.1", "Connection: close", "Content-Length: " + bytes.length));
    lines.addAll(List.of(headers));
    try (Socket socket = new Socket(InetAddress.getByName(address.getHost()), address.getPort())) {
      socket
          .getOutputStream()
          .write((String.join("\r\n", lines) + "\r\n\r\n" + body).getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
