#include <gtk/gtk.h>
#include "../Peers/bench.h"

static const char *scene;
static void (*change)(int), (*clear)(void);
static enum { STARTING, RESTING, MEASURING, CLEARING } phase;
static gboolean rendered;
static int frame;

static gboolean is(const char *name) { return !strcmp(scene, name); }

static gboolean finish_idle(gpointer unused) {
  sample_painted();
  sample_end();
  report("martlet", scene);
  return G_SOURCE_REMOVE;
}

static gboolean start_frame(gpointer unused) {
  phase = MEASURING;
  sample_begin();
  change(++frame);
  if (is("idle")) g_timeout_add(IDLE_MS, finish_idle, NULL);
  return G_SOURCE_REMOVE;
}

static gboolean finish_frame(gpointer unused) {
  gdk_display_sync(gdk_display_get_default());
  sample_end();
  if (frame == frame_count(scene)) report("martlet", scene);
  if (!is("mount")) return start_frame(NULL);
  phase = CLEARING;
  clear();
  return G_SOURCE_REMOVE;
}

/* The frame clock also ticks without drawing, so only a frame that rendered counts. */
static gboolean on_render(GSignalInvocationHint *hint, guint n, const GValue *args, gpointer data) {
  return rendered = TRUE;
}

static gboolean after_paint(GSignalInvocationHint *hint, guint n, const GValue *args, gpointer data) {
  if (!rendered) return TRUE;
  rendered = FALSE;
  if (is("launch")) {
    gdk_display_sync(gdk_display_get_default());
    report_launch("martlet");
  }
  if (phase == MEASURING && is("idle")) return TRUE;
  if (phase == MEASURING) sample_painted(), g_timeout_add(PAUSE_MS, finish_frame, NULL);
  else if (phase != RESTING) g_timeout_add(phase == STARTING ? SETTLE_MS : PAUSE_MS, start_frame, NULL);
  phase = RESTING;
  return TRUE;
}

static void hook(GType type, const char *signal, GSignalEmissionHook function) {
  g_type_class_ref(type);
  g_signal_add_emission_hook(g_signal_lookup(signal, type), 0, function, NULL, NULL);
}

void driver_start(const char *name, void (*change_state)(int), void (*clear_state)(void)) {
  scene = strdup(name), change = change_state, clear = clear_state;
  hook(GDK_TYPE_SURFACE, "render", on_render);
  hook(GDK_TYPE_FRAME_CLOCK, "after-paint", after_paint);
}

const char *driver_paragraph(int index) { return paragraph(index); }
int driver_paragraph_count(void) { return PARAGRAPHS; }
int driver_content_width(int number) { return content_width(number); }
double driver_dot_x(int index, int number) { return dot_x(index, number); }
double driver_dot_y(int index, int number) { return dot_y(index, number); }
