/* Formatting labels. */
#include "client/core/label.h"

#include <stdarg.h>

#include "common/base/text.h"

struct label label_format(const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);

    struct label label;
    text_copy(label.text, sizeof label.text, buffer_text(&text));
    buffer_free(&text);
    return label;
}

void label_append(struct label *label, const char *separator, struct label more)
{
    *label = label_format("%s%s%s", label->text, label->text[0] ? separator : "", more.text);
}
