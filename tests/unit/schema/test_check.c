/* Each schema keyword refuses what it should, and says where and why. */
#include "common/schema/schema.h"
#include "tests/unit/base/testing.h"

/* Reads JSON written with single quotes, which need no escapes in C. */
static struct json *parse(const char *text)
{
    struct buffer copy = {0};
    for (; *text != '\0'; text++)
        buffer_append(&copy, *text == '\'' ? "\"" : text, 1);
    struct json *value = json_parse(copy.data, copy.length, NULL);
    buffer_free(&copy);
    assert_non_null(value);
    return value;
}

static void collect(void *faults, const struct schema_fault *fault)
{
    buffer_format(faults, "%s %s;", fault->path, fault->cause.text);
}

static void assert_faults(const struct schemas *schemas, const char *schema_text,
                          const char *value_text, const char *expected)
{
    struct json *schema = parse(schema_text);
    struct json *value = parse(value_text);
    struct buffer faults = {0};
    bool fits = schema_check_all(schemas, schema, value, collect, &faults);
    assert_string_equal(buffer_text(&faults), expected);
    assert_int_equal(fits, expected[0] == '\0');
    assert_int_equal(schema_check(schemas, schema, value, NULL), fits);
    buffer_free(&faults);
    json_free(value);
    json_free(schema);
}

TEST(each_keyword_passes_one_value_and_explains_another)
{
    static const char *const cases[][4] = {
        {"{'type':'integer'}", "2.0", "2.5", " must be an integer;"},
        {"{'type':'integer'}", "-3", "1e99", " is too large for an integer;"},
        {"{'type':['string','null']}", "null", "1", " must be a string;"},
        {"{'enum':['fire','ice']}", "'ice'", "'fier'",
         " must be \"fire\" or \"ice\" (did you mean \"fire\"?);"},
        {"{'const':1}", "1", "2", " must be 1;"},
        {"{'minimum':1}", "1", "0", " must be at least 1;"},
        {"{'maximum':9}", "9", "10", " must be at most 9;"},
        {"{'minLength':1}", "'a'", "''", " must have at least 1 character;"},
        {"{'maxLength':2}", "'石石'", "'abc'", " must have at most 2 characters;"},
        {"{'$ref':'common.json#/definitions/content_id'}", "'a_1'", "'A'",
         " must match the pattern ^[a-z][a-z0-9_]*$;"},
        {"{'items':{'type':'null'}}", "[null]", "[null,1]", "[1] must be null;"},
        {"{'minItems':1}", "[1]", "[]", " must have at least 1 entry;"},
        {"{'maxItems':1}", "[1]", "[1,2]", " must have at most 1 entry;"},
        {"{'uniqueItems':true}", "[1,2]", "[1,2,1]", "[2] repeats an earlier entry;"},
        {"{'properties':{'to':{'required':['x']}}}", "{'to':{'x':1}}", "{'to':{}}",
         "to.x is missing;"},
        {"{'properties':{'unit':true},'additionalProperties':false}", "{'unit':1}", "{'uint':1}",
         "uint is unknown (did you mean \"unit\"?);"},
        {"{'additionalProperties':{'minimum':0}}", "{'a':0}", "{'a':-1}", "a must be at least 0;"},
        {"{'propertyNames':{'maxLength':1}}", "{'a':0}", "{'ab':0}",
         "ab must have at most 1 character;"},
        {"{'minProperties':1}", "{'a':0}", "{}", " must have at least 1 entry;"},
        {"{'maxProperties':0}", "{}", "{'a':0}", " must have at most 0 entries;"},
        {"{'allOf':[{'minimum':1},{'maximum':2}]}", "2", "3", " must be at most 2;"},
        {"{'anyOf':[{'type':'null'},{'type':'integer','minimum':1}]}", "null", "0",
         " must be at least 1;"},
        {"{'oneOf':[{'required':['a']},{'required':['b']}]}", "{'a':0}", "{'a':0,'b':0}",
         " mixes forms that exclude each other;"},
        {"{'not':{'const':0}}", "1", "0", " has a value that is not allowed here;"},
        {"{'if':{'minimum':5},'then':{'maximum':6},'else':false}", "6", "4",
         " is not allowed here;"},
    };
    struct schemas *schemas = schemas_load();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_faults(schemas, cases[i][0], cases[i][1], "");
        assert_faults(schemas, cases[i][0], cases[i][2], cases[i][3]);
    }
    schemas_free(schemas);
}

TEST(a_tagged_choice_is_explained_by_the_branch_that_was_meant)
{
    const char *effects = "{'oneOf':[{'properties':{'type':{'const':'push'}},'required':['tiles']},"
                          "{'properties':{'type':{'const':'burn'}},'required':['turns']}]}";
    struct schemas *schemas = schemas_load();
    assert_faults(schemas, effects, "{'type':'burn'}", "turns is missing;");
    assert_faults(schemas, effects, "{'type':'psuh'}",
                  "type must be \"push\" or \"burn\" (did you mean \"push\"?);");
    schemas_free(schemas);
}

TEST(every_fault_is_reported_at_once)
{
    struct schemas *schemas = schemas_load();
    assert_faults(schemas, "{'items':{'required':['a','b']}}", "[{'a':0},{}]",
                  "[0].b is missing;[1].a is missing;[1].b is missing;");
    schemas_free(schemas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_keyword_passes_one_value_and_explains_another),
        cmocka_unit_test(a_tagged_choice_is_explained_by_the_branch_that_was_meant),
        cmocka_unit_test(every_fault_is_reported_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
