package babysharkhost;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * What an instrumented program calls, each time with a site's id last. It decides which events are
 * written: none inside a long loop, and none after a cap.
 */
public final class Tracer {
  static final int MOST_BYTES = 48_000_000;
  private static final int MOST_ROUNDS = 1000;
  private static final int SKIPPED_PER_EVENT = 8;
  private static final int LETTERS_PER_SKIPPED = 12; // Of a snapshot.

  /** A call or a loop that is under way. */
  private static final class Scope {
    final Site site;
    int rounds;

    Scope(Site site) {
      this.site = site;
    }
  }

  private static final Deque<Scope> SCOPES = new ArrayDeque<>();
  /** The loop that is being skipped, if any. */
  private static Scope longLoop;
  /** Null while the program should not be running. */
  private static EventWriter writer;
  /** Null unless they are wanted. */
  private static Snapshots snapshots;
  /** Counted in skipped events. */
  private static long budget;

  private Tracer() {}

  static synchronized void start(EventWriter events, long mostEvents, Snapshots wanted) {
    SCOPES.clear();
    longLoop = null;
    writer = events;
    snapshots = wanted;
    budget = mostEvents * SKIPPED_PER_EVENT;
  }

  static synchronized void stop() {
    writer = null;
  }

  public static void event(int id) {
    value(EventWriter.NO_VALUE, id);
  }

  public static void call(int id) {
    value(EventWriter.ABOUT_TO_CALL, id);
  }

  public static void value(int value, int id) {
    value(Integer.valueOf(value), id);
  }

  public static void value(long value, int id) {
    value(Long.valueOf(value), id);
  }

  public static void value(float value, int id) {
    value(Float.valueOf(value), id);
  }

  public static void value(double value, int id) {
    value(Double.valueOf(value), id);
  }

  public static synchronized void value(Object value, int id) {
    // Every handler has a site, so this unwinds even a program that catches Throwable.
    if (writer == null) throw new Error();
    Site site = Site.withId(id);
    follow(site);
    if (longLoop == null) writer.event(site, value);
    if (snapshots != null)
      budget -= snapshots.follow(site, value, longLoop != null) / LETTERS_PER_SKIPPED;
    budget -= longLoop == null ? SKIPPED_PER_EVENT : 1;
    if (budget > 0 && writer.size() < MOST_BYTES) return;
    writer.line("#");
    exit(0);
  }

  /** Reports a comparison, and the test of it that `id` stands for. */
  public static void compare(int left, int right, int id) {
    Site comparison = Site.withId(id).operands[0];
    boolean outcome = holds(left, comparison.name, right);
    value(outcome, comparison.id);
    test(outcome, id);
  }

  public static void compare(Object left, Object right, int id) {
    compare(0, left == right ? 0 : 1, id);
  }

  public static void test(boolean outcome, int id) {
    value(outcome, id);
    Site test = Site.withId(id);
    if (test.mergedJump != null && outcome == test.jumpsWhen) event(test.mergedJump.id);
  }

  /** Stands in for System.exit. */
  public static void exit(int status) {
    stop();
    Host.exit(status);
  }

  /** Stands in for Thread.start, so that the events of two threads are not mixed. */
  public static void runThread(Thread thread) throws InterruptedException {
    thread.start();
    if (!thread.isDaemon()) thread.join();
  }

  private static boolean holds(int left, String operator, int right) {
    switch (operator) {
      case "<":
        return left < right;
      case "<=":
        return left <= right;
      case ">":
        return left > right;
      case ">=":
        return left >= right;
      case "==":
        return left == right;
      default:
        return left != right;
    }
  }

  /**
   * A scope is seen to have ended, by a jump or an exception, when a site outside it is reached.
   */
  private static void follow(Site site) {
    if (site.kind == Site.ENTER) SCOPES.push(new Scope(site));
    while (!SCOPES.isEmpty() && !site.isWithin(SCOPES.peek().site)) endScope();
    if (site.kind == Site.LEAVE) {
      while (!SCOPES.isEmpty() && endScope().kind != Site.ENTER) continue;
    } else if (site.kind == Site.ROUND) {
      if (SCOPES.isEmpty() || SCOPES.peek().site != site) SCOPES.push(new Scope(site));
      if (++SCOPES.peek().rounds > MOST_ROUNDS && longLoop == null) {
        writer.line("~");
        longLoop = SCOPES.peek();
      }
    }
  }

  private static Site endScope() {
    Scope scope = SCOPES.pop();
    if (scope == longLoop) longLoop = null;
    return scope.site;
  }
}
