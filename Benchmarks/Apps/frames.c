/* Preloaded into an app, it prints the CPU time of the main thread from each tick of the frame clock to the next that draws. */
#include <gtk/gtk.h>
#include <time.h>

static gboolean rendered;
static double last;

static gboolean on_render(GSignalInvocationHint *hint, guint n, const GValue *args, gpointer data) {
  return rendered = TRUE;
}

static gboolean after_paint(GSignalInvocationHint *hint, guint n, const GValue *args, gpointer data) {
  struct timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  double now = time.tv_sec * 1e3 + time.tv_nsec / 1e6;
  if (rendered) printf("frame %.2f\n", now - last), fflush(stdout);
  last = now, rendered = FALSE;
  return TRUE;
}

static gboolean hook(gpointer unused) {
  g_type_class_ref(GDK_TYPE_SURFACE), g_type_class_ref(GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook(g_signal_lookup("render", GDK_TYPE_SURFACE), 0, on_render, NULL, NULL);
  g_signal_add_emission_hook(g_signal_lookup("after-paint", GDK_TYPE_FRAME_CLOCK), 0, after_paint, NULL, NULL);
  return G_SOURCE_REMOVE;
}

__attribute__((constructor)) static void start(void) { g_idle_add_full(G_PRIORITY_HIGH, hook, NULL, NULL); }
