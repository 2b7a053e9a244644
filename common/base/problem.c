/* The sentence that explains a failure. */
#include "common/base/problem.h"

#include <stdarg.h>

#include "common/base/buffer.h"
#include "common/base/text.h"

void problem_describe(struct problem *problem, const char *format, ...)
{
    if (problem == NULL)
        return;

    /* Formatted apart, because the arguments may point into the problem itself. */
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);

    text_sanitise(text.data);
    text_copy(problem->text, sizeof problem->text, text.data);
    buffer_free(&text);
}
