import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs the town from some jars and folders whose classes are no resources, as on Android. */
public final class NoClassFiles {
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    URL[] path = new URL[args.length];
    for (int i = 0; i < args.length; i++) {
      path[i] = new File(args[i]).toURI().toURL();
    }
    ClassLoader loader =
        new URLClassLoader(path, null) {
          @Override
          public URL findResource(String name) {
            return name.endsWith(".class") ? null : super.findResource(name);
          }
        };
    loader
        .loadClass("game.Town")
        .getMethod("main", String[].class)
        .invoke(null, (Object) new String[0]);
  }
}
