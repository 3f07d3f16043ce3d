package game;

import com.artemis.Component;

public class Body extends Component {
  public float distance;
  public int shouts;
  public int steps;
}
