#include <gdk-pixbuf/gdk-pixbuf.h>

// Swift cannot call a variadic function.
static inline void martlet_pixbuf_save_jpeg(GdkPixbuf *pixbuf, const char *quality, gchar **buffer, gsize *size) {
  gdk_pixbuf_save_to_buffer(pixbuf, buffer, size, "jpeg", NULL, "quality", quality, NULL);
}
