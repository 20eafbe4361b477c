package babysharkhost;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarFile;

/** A host (see run/job.h) that loads the program's classes anew for each job. Java 8 builds it. */
public final class Host {
  private static final InputStream IN = new FileInputStream(FileDescriptor.in);
  private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
  private static final PrintStream ERR = System.err;
  private static final Map<String, byte[]> CLASSES = new HashMap<>();

  /** Set once the program has called exit, after which it is not heard. */
  private static volatile Integer exitStatus;

  private Host() {}

  /** Takes the program's main class or its jar, and the two pipes. */
  public static void main(String[] args) throws IOException, InterruptedException {
    serve(args, Host::run);
  }

  /** Returns the exit status. */
  interface Job {
    int run(String mainClass) throws IOException, InterruptedException;
  }

  static void serve(String[] args, Job job) throws IOException, InterruptedException {
    String mainClass = args[0];
    if (mainClass.endsWith(".jar")) {
      try (JarFile jar = new JarFile(mainClass)) {
        mainClass = jar.getManifest().getMainAttributes().getValue("Main-Class");
      }
    }
    try (InputStream go = new FileInputStream(args[1]);
        OutputStream done = new FileOutputStream(args[2])) {
      for (done.write(0); go.read() >= 0; ) done.write(job.run(mainClass));
    }
  }

  /** These class files, by name, are loaded in place of the program's own. */
  static void substitute(Map<String, byte[]> classes) {
    CLASSES.putAll(classes);
  }

  /** What the program's calls to System.exit are turned into. */
  public static void exit(int status) {
    if (exitStatus == null) exitStatus = status;
    throw new Error();
  }

  private static void report(Throwable error) {
    if (exitStatus == null) ERR.println(error);
  }

  /** From Java 25 on, main may take no arguments, and need not be static. */
  private static void callMain(Class<?> type) throws ReflectiveOperationException {
    Method main;
    try {
      main = type.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException error) {
      main = type.getDeclaredMethod("main");
    }
    Object self = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      self = constructor.newInstance();
    }
    main.setAccessible(true);
    main.invoke(self, main.getParameterCount() > 0 ? new Object[] {new String[0]} : new Object[0]);
  }

  static int run(String mainClass) throws IOException, InterruptedException {
    Switches.readIfGiven();
    exitStatus = null;
    // As with the real one, a single byte waits for a line's end, and nothing flushes it at exit.
    System.setOut(new PrintStream(new BufferedOutputStream(new Output()), true));
    System.setErr(ERR);
    System.setIn(
        new BufferedInputStream(IN) {
          @Override
          public void close() {}
        });
    int status = 0;
    try {
      callMain(new Loader().loadClass(mainClass));
    } catch (ReflectiveOperationException | LinkageError error) {
      report(error instanceof InvocationTargetException ? error.getCause() : error);
      status = 1;
    }
    Thread[] threads = new Thread[64];
    for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
      if (threads[i] != Thread.currentThread() && !threads[i].isDaemon()) threads[i].join();
    }
    return exitStatus != null ? exitStatus : status;
  }

  private static final class Output extends OutputStream {
    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
      if (exitStatus == null) OUT.write(bytes, from, count);
    }
  }

  /** Defines the program's classes itself, and shares the libraries'. */
  static final class Loader extends ClassLoader {
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      Class<?> known = findLoadedClass(name);
      if (known != null) return known;
      if (!CLASSES.containsKey(name)) CLASSES.put(name, read(name));
      byte[] code = CLASSES.get(name);
      return code == null ? getParent().loadClass(name) : defineClass(name, code, 0, code.length);
    }
  }

  /** Null for a class that is not the program's. */
  private static byte[] read(String name) throws ClassNotFoundException {
    if (name.matches("(javax?|jdk|kotlin|babysharkhost)\\..*")) return null;
    try (InputStream in = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in == null) return null;
      ByteArrayOutputStream code = new ByteArrayOutputStream();
      for (int b; (b = in.read()) >= 0; ) code.write(b);
      return withOurExit(code.toByteArray());
    } catch (IOException error) {
      throw new ClassNotFoundException(name, error);
    }
  }

  /**
   * Adds this class to the constant pool (JVMS 4.4), and points System.exit at it. By hand, so that
   * a host that does not trace need not load ASM.
   */
  private static byte[] withOurExit(byte[] code) throws IOException {
    final int[] sizeByTag = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    final int text = 1;
    final int type = 7;
    final int method = 10;
    ByteBuffer file = ByteBuffer.wrap(code);
    int count = file.getChar(8);
    int[] start = new int[count];
    String[] texts = new String[count];
    int end = 10;
    for (int i = 1; i < count; i++) {
      int tag = code[start[i] = end];
      int length = tag == text ? file.getChar(end + 1) : 0;
      if (tag == text) texts[i] = new String(code, end + 3, length, StandardCharsets.UTF_8);
      end += sizeByTag[tag] + length;
      if (sizeByTag[tag] == 9) i++; // A long or a double takes two entries.
    }
    for (int at : start) {
      if (code[at] == method
          && texts[file.getChar(start[file.getChar(at + 1)] + 1)].equals("java/lang/System")
          && texts[file.getChar(start[file.getChar(at + 3)] + 1)].equals("exit")) {
        file.putChar(at + 1, (char) (count + 1));
      }
    }
    file.putChar(8, (char) (count + 2));
    ByteArrayOutputStream changed = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(changed);
    out.write(code, 0, end);
    out.write(text);
    out.writeUTF("babysharkhost/Host");
    out.write(type);
    out.writeChar(count);
    out.write(code, end, code.length - end);
    return changed.toByteArray();
  }
}
