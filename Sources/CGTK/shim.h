#include <glib-unix.h>
#include <gtk/gtk.h>
#include <sys/eventfd.h>

// What libdispatch exports so that a foreign run loop can drain the main queue.
int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *unused);

// Swift cannot call variadic C functions.
static inline GtkWidget *martlet_widget_new(GType type) { return g_object_new(type, NULL); }
static inline char *martlet_theme_name(GtkSettings *settings) {
  char *name = NULL;
  g_object_get(settings, "gtk-theme-name", &name, NULL);
  return name;
}
static inline gboolean martlet_prefers_dark_theme(GtkSettings *settings) {
  gboolean dark = FALSE;
  g_object_get(settings, "gtk-application-prefer-dark-theme", &dark, NULL);
  return dark;
}
