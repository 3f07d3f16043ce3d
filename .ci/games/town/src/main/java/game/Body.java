package game;

import com.artemis.Component;

public class Body extends Component {
  public int shouts;
  public int steps;
}
