package dev.hfsm.editor.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves one page and its routes on the loopback interface. Its threads keep no program alive. */
public final class PageServer implements AutoCloseable {
  private static final String API = "api/";
  private static final System.Logger LOG = System.getLogger(PageServer.class.getName());

  private final HttpServer server;
  private final ExecutorService threads = Executors.newFixedThreadPool(4, PageServer::daemon);
  private final Gate gate;
  private final String page;
  private final Routes routes;

  private PageServer(HttpServer server, String page, Routes routes) {
    this.server = server;
    this.page = page;
    this.routes = routes;
    gate = new Gate(server.getAddress().getPort());
  }

  /**
   * Starts a server.
   *
   * @param port 0 for any free one
   * @param page what the address shows, such as {@code editor.html}
   */
  public static PageServer start(int port, String page, Routes routes) throws IOException {
    // Without it, each answer on a kept-alive connection waits about 40 ms for an acknowledgement.
    // The JDK reads this once, when its first server starts.
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
    InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    HttpServer server = HttpServer.create(new InetSocketAddress(loopback, port), 0);
    PageServer started = new PageServer(server, page, routes);
    server.createContext("/", started::handle);
    server.setExecutor(started.threads);
    // The server's own thread is a daemon only if the one that starts it is.
    CompletableFuture.runAsync(server::start, task -> daemon(task).start()).join();
    return started;
  }

  /** Returns the address to open, token included. */
  public URI address() {
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + gate.prefix());
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      try {
        answer(exchange, gate.admit(exchange));
      } catch (HttpProblem problem) {
        refuse(exchange, problem.status(), String.valueOf(problem.getMessage()));
      } catch (IOException e) {
        refuse(exchange, 500, e.toString());
      } catch (RuntimeException e) {
        LOG.log(System.Logger.Level.ERROR, "A page's request failed", e);
        refuse(exchange, 500, e.toString());
      }
    }
  }

  private void answer(HttpExchange exchange, String path) throws IOException {
    String method = exchange.getRequestMethod();
    if (path.startsWith(API)) {
      String json = routes.answer(method, path.substring(API.length()), Gate.body(exchange));
      send(exchange, 200, "application/json", json.getBytes(UTF_8));
    } else if (!method.equals("GET")) {
      throw new HttpProblem(405, "Pages can only be read.");
    } else if (!Pages.has(page)) {
      throw new HttpProblem(503, Pages.HOW_TO_BUILD);
    } else {
      String name = path.isEmpty() ? page : path;
      send(exchange, 200, Pages.contentType(name), Pages.read(name));
    }
  }

  private static void refuse(HttpExchange exchange, int status, String why) throws IOException {
    send(exchange, status, "text/plain; charset=utf-8", why.getBytes(UTF_8));
  }

  private static void send(HttpExchange exchange, int status, String type, byte[] body)
      throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type);
    headers.set(
        "Content-Security-Policy",
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Referrer-Policy", "same-origin");
    headers.set("Cache-Control", "no-store");
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "hfsm-pages");
    thread.setDaemon(true);
    return thread;
  }
}
