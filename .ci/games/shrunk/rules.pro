-keep class game.*Main {
  public static void main(java.lang.String[]);
}
