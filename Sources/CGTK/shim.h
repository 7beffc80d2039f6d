// What later versions deprecate is all that 4.8 has.
#define GDK_DISABLE_DEPRECATION_WARNINGS
#include <glib-unix.h>
#include <gtk/gtk.h>
#include <malloc.h>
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
static inline int martlet_int_setting(GtkSettings *settings, const char *name) {
  int value = 0;
  g_object_get(settings, name, &value, NULL);
  return value;
}

static inline void martlet_set_input_purpose(GtkIMContext *context, GtkInputPurpose purpose) {
  g_object_set(context, "input-purpose", purpose, NULL);
}

static inline GtkWidget *martlet_accessible_new(GType type, GtkAccessibleRole role) {
  return g_object_new(type, "accessible-role", role, NULL);
}

static inline void martlet_describe(GtkWidget *widget, const char *label, const char *description) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static inline void martlet_set_state(GtkWidget *widget, GtkAccessibleState state, int value) {
  gtk_accessible_update_state(GTK_ACCESSIBLE(widget), state, value, -1);
}

static inline void martlet_disable_input_method(gpointer text) { g_object_set(text, "im-module", "gtk-im-context-none", NULL); }

static inline GdkContentProvider *martlet_own_drag_provider(void) { return gdk_content_provider_new_typed(G_TYPE_INT, 0); }

// Nor can it use macros.
static inline GType martlet_own_drag_type(void) { return G_TYPE_INT; }
static inline GType martlet_string_type(void) { return G_TYPE_STRING; }
static inline GType martlet_type_of(GtkWidget *widget) { return G_OBJECT_TYPE(widget); }
static inline gboolean martlet_is_editable(GtkWidget *widget) { return GTK_IS_EDITABLE(widget); }
static inline gboolean martlet_holds_flags(GValue *value) { return G_VALUE_HOLDS_FLAGS(value); }
