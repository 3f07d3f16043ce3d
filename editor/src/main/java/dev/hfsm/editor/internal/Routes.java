package dev.hfsm.editor.internal;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * What a page may ask of its server. Requests and answers are records, lists and maps that travel
 * as JSON; null fields are left out. Handlers run on the server's threads, several at once.
 */
public final class Routes {
  private static final Gson JSON = new GsonBuilder().setStrictness(Strictness.STRICT).create();

  private final Map<String, Handler<String>> handlers = new HashMap<>();

  /** Answers a request that has a body. */
  public interface Handler<T> {
    /** Returns the answer, or throws an {@link HttpProblem}. */
    Object answer(T request) throws IOException;
  }

  /** Adds {@code POST api/name}, whose body is read as the given record. */
  public <T> Routes post(String name, Class<T> type, Handler<T> handler) {
    handlers.put("POST " + name, body -> handler.answer(parse(body, type)));
    return this;
  }

  String answer(String method, String name, String body) throws IOException {
    Handler<String> handler = handlers.get(method + " " + name);
    if (handler == null) {
      throw new HttpProblem(404, "There is no such request.");
    }
    return JSON.toJson(handler.answer(body));
  }

  private static <T> T parse(String body, Class<T> type) {
    try {
      return HttpProblem.required(JSON.fromJson(body, type), "body");
    } catch (JsonParseException e) {
      throw new HttpProblem(400, "The request is not the JSON that was expected.");
    }
  }
}
