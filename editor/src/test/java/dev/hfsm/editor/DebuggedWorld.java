package dev.hfsm.editor;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** A world with a debugger, and a page's view of it. The test's thread is the world's. */
final class DebuggedWorld implements AutoCloseable {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  final DebuggerPlugin debugger;
  final World world;
  final Hfsm hfsm;

  DebuggedWorld(DebuggerPlugin debugger, Machine machine, int entities, BaseSystem... systems) {
    this.debugger = debugger;
    world =
        new World(
            new WorldConfigurationBuilder()
                .with(systems)
                .with(new HfsmPlugin(machine), debugger)
                .build());
    world.setDelta(0.25f);
    hfsm = world.getSystem(Hfsm.class);
    for (int i = 0; i < entities; i++) {
      hfsm.add(world.create(), machine);
    }
    world.process();
  }

  CompletableFuture<HttpResponse<String>> send(URI address, String route, Map<String, ?> body) {
    return HTTP.sendAsync(
        HttpRequest.newBuilder(address.resolve("api/" + route))
            .POST(HttpRequest.BodyPublishers.ofString(new Gson().toJson(body)))
            .build(),
        HttpResponse.BodyHandlers.ofString());
  }

  /** Makes a request, and processes the world until it is answered. */
  HttpResponse<String> request(String route, Map<String, ?> body) {
    var response = send(debugger.address().orElseThrow(), route, body);
    while (!response.isDone()) {
      world.process();
      LockSupport.parkNanos(1_000_000);
    }
    return response.join();
  }

  JsonObject call(String route, Map<String, ?> body) {
    HttpResponse<String> response = request(route, body);
    if (response.statusCode() != 200) {
      throw new AssertionError(route + ": " + response.body());
    }
    return JsonParser.parseString(response.body()).getAsJsonObject();
  }

  JsonObject poll() {
    return call("poll", Map.of("knownRevisions", List.of()));
  }

  void order(String order) {
    call("control", Map.of("order", order));
    world.process();
  }

  void holdAndWatch(int entity) {
    order("HOLD");
    call("watch", Map.of("entity", entity));
  }

  /** Returns some fields of each item of one of the watched entity's lists, as a line of text. */
  List<String> lines(String list, String... fields) {
    return poll().getAsJsonObject("entity").getAsJsonArray(list).asList().stream()
        .map(item -> line(item, fields))
        .toList();
  }

  /** A field is a path with dots; one that is absent or empty is left out. */
  static String line(JsonElement item, String... fields) {
    return Arrays.stream(fields)
        .map(field -> text(item, field))
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining(" "));
  }

  private static String text(JsonElement element, String path) {
    if (element == null) {
      return "";
    }
    if (element.isJsonArray()) {
      return element.getAsJsonArray().asList().stream()
          .map(item -> text(item, path))
          .collect(Collectors.joining(","));
    }
    String[] keys = (path + ".").split("\\.", 2);
    return keys[0].isEmpty()
        ? element.getAsString()
        : text(element.getAsJsonObject().get(keys[0]), keys[1]);
  }

  @Override
  public void close() {
    world.dispose();
  }
}
