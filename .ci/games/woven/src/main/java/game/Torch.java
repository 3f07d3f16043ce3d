package game;

import com.artemis.Component;
import com.artemis.annotations.PooledWeaver;

@PooledWeaver
public class Torch extends Component {
  public int frames;
}
