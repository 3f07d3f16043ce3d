package dev.hfsm.examples.gdxai;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.fsm.StateMachine;
import com.badlogic.gdx.ai.msg.Telegram;
import com.badlogic.gdx.ai.msg.Telegraph;

/** A sentry's mind in gdx-ai. */
final class GdxSentry implements Telegraph {
  static final int NOISE = 1;

  final Sentry sentry = new Sentry();
  final StateMachine<GdxSentry, Mode> mind = new DefaultStateMachine<>(this, Mode.PATROL);
  float timer;

  void update(float delta) {
    timer += delta;
    mind.update();
  }

  @Override
  public boolean handleMessage(Telegram telegram) {
    return mind.handleMessage(telegram);
  }

  enum Mode implements State<GdxSentry> {
    PATROL {
      @Override
      public void update(GdxSentry self) {
        if (self.sentry.distance < 10) {
          self.mind.changeState(CHASE);
        } else if (self.timer >= 3) {
          self.mind.changeState(REST);
        }
      }
    },
    REST {
      @Override
      public void update(GdxSentry self) {
        if (self.sentry.distance < 10) {
          self.mind.changeState(CHASE);
        } else if (self.timer >= 1) {
          self.mind.changeState(PATROL);
        }
      }
    },
    SEARCH {
      @Override
      public void update(GdxSentry self) {
        if (self.timer >= 2) {
          self.mind.changeState(PATROL);
        }
      }
    },
    CHASE {
      @Override
      public void enter(GdxSentry self) {
        self.sentry.shouts++;
      }

      @Override
      public void update(GdxSentry self) {
        if (self.sentry.distance > 15) {
          self.mind.changeState(SEARCH);
        }
      }
    };

    @Override
    public void enter(GdxSentry self) {}

    @Override
    public void exit(GdxSentry self) {
      self.timer = 0;
    }

    @Override
    public boolean onMessage(GdxSentry self, Telegram telegram) {
      if (telegram.message == NOISE && (this == PATROL || this == REST)) {
        self.mind.changeState(SEARCH);
        return true;
      }
      return false;
    }
  }
}
