package dev.hfsm.examples.gdxai;

import com.artemis.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** What a burglar can do, whichever library decides. Its luck depends on its deeds, not on time. */
public final class Burglar extends Component {
  public boolean seen;

  final List<String> deeds = new ArrayList<>();
  final Random luck = new Random();
  private int distance = 3;

  void walk() {
    deeds.add("walk");
    distance--;
    seen = distance > 0 && luck.nextInt(4) == 0;
  }

  boolean atDoor() {
    return distance == 0;
  }

  boolean unlock() {
    distance = 3;
    return attempt("unlock");
  }

  boolean kick() {
    return attempt("kick");
  }

  void loot() {
    deeds.add("loot");
  }

  void hide() {
    seen = !attempt("hide");
  }

  private boolean attempt(String deed) {
    deeds.add(deed);
    return luck.nextBoolean();
  }
}
