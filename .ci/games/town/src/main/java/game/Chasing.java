package game;

import com.artemis.Component;

public class Chasing extends Component {}
