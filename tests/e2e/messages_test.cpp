// A message says what happened and what to do next, and an ordinary run says little.
#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;

struct Messages : EndToEnd {
    Finished for_people(const Arguments& more = {}) const { return translate(Arguments{"--json=false"} + more); }
};

TEST_F(Messages, ARemarkThatManyFilesShareIsCountedButEveryFailureIsNamed) {
    for (int number = 0; number < 5; ++number) {
        sandbox.write("in/" + std::to_string(number) + ".pdf",
                      make_pdf({"BT /F1 10 Tf 30 250 Td (" + sentence(number) + ") Tj ET"},
                               {.catalog = "/StructTreeRoot (damaged)"}));
        sandbox.write("in/empty" + std::to_string(number) + ".pdf", "");
    }
    const std::string errors = for_people({"--log-file", "log"}).errors;
    EXPECT_THAT(errors, HasSubstr("and 3 more, which --verbose names: the source"));
    EXPECT_EQ(std::ranges::count(errors, '\n'), 2 + 1 + 5) << errors;

    const std::string verbose = for_people({"--verbose"}).errors;
    for (int number = 0; number < 5; ++number) {
        const auto names_it = HasSubstr(std::to_string(number) + ".pdf: the source");
        EXPECT_THAT(sandbox.read("log"), names_it);
        EXPECT_THAT(verbose, names_it);
    }
    EXPECT_THAT(for_people({"--min-age", "1d"}).errors,
                ContainsRegex("and [0-9]+ more, which --verbose names: skipped"));
}

TEST_F(Messages, APlaceThatCannotBeWrittenNamesItsFlag) {
    add_files(1);
    sandbox.write("file", "");
    for (const char* flag : {"--output-dir", "--cache-dir", "--log-file"}) {
        const Finished run = translate({flag, "file/below"});
        EXPECT_NE(run.exit_code, 0);
        EXPECT_THAT(run.errors, AllOf(HasSubstr("file/below"), HasSubstr(flag)));
    }
}

TEST_F(Messages, AMistypedLanguageOrServiceLeadsToTheRightOne) {
    EXPECT_THAT(translate({"--to", "chinese"}).errors, HasSubstr("write zh"));
    EXPECT_THAT(translate({"--to", "de,jp"}).errors, HasSubstr("for Japanese, write ja"));
    EXPECT_THAT(translate({"--from", "English"}).errors, HasSubstr("write en"));
    EXPECT_THAT(translate({"--to", "sp"}).errors, HasSubstr("use one such as es"));
    EXPECT_THAT(translate({"--service", "ollama"}).errors, HasSubstr("openai is for any language model"));
}

TEST_F(Messages, FailuresLeadToRetryAndRetryToTheList) {
    const Finished idle = sandbox.run({"retry"});
    EXPECT_THAT(idle.errors, AllOf(HasSubstr("./failed_files.txt"), HasSubstr("pdftx retry LIST")));
    EXPECT_THAT(idle.output, IsEmpty());

    sandbox.write("in/empty.pdf", "");
    EXPECT_THAT(for_people().output, HasSubstr("'pdftx retry' redoes"));
    EXPECT_THAT(for_people({"--failed-list", "mine.txt"}).output, HasSubstr("mine.txt; 'pdftx retry LIST' redoes"));
}

TEST_F(Messages, APasswordFileIsCheckedByItself) {
    const Arguments doctor = Arguments{"doctor", "--password-file", "passwords"} + service.flags();
    EXPECT_THAT(sandbox.run(doctor).output, AllOf(ContainsRegex("ok +service"), HasSubstr("FAILED passwords")));

    add_files(1);
    sandbox.write("passwords", "\r\n");
    EXPECT_EQ(sandbox.run(doctor).exit_code, 1);
    EXPECT_THAT(translate({"--password-file", "passwords"}).errors, HasSubstr("passwords is empty"));

    sandbox.write("passwords", "s3cret\n");
    EXPECT_THAT(sandbox.run(doctor).output, AllOf(ContainsRegex("ok +passwords"), Not(HasSubstr("s3cret"))));
}

}  // namespace
}  // namespace pdftx::test
