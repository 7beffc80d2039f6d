/* Drives and measures Martlet's scenes exactly as gtk_peer.c does its own. */

/* `change` makes the state of a frame. `clear` undoes a mount, unmeasured. */
void driver_start(const char *_Nonnull scene, void (*_Nonnull change)(int frame), void (*_Nonnull clear)(void));

const char *_Nonnull driver_paragraph(int index);
int driver_paragraph_count(void);
int driver_content_width(int frame);
double driver_dot_x(int index, int frame);
double driver_dot_y(int index, int frame);
