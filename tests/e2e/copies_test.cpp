// --copy-skipped: an output folder that can be handed over complete.
#include "harness/fixture.hpp"

namespace pdftx::test {
namespace {

std::string spanish_pdf(const std::string& ending) {
    return text_pdf({"Los barcos bajaron por el rio al amanecer y los caballos fueron con ellos.",
                     "El guarda de la esclusa abre las puertas cuando sube el agua " + ending});
}

struct Copies : EndToEnd {
    Finished copy(const Arguments& more = {}) const {
        return translate(Arguments{"--to", "es", "--copy-skipped"} + more);
    }

    const std::string spanish = spanish_pdf("por la noche.");
    const fs::path source = sandbox.write("in/sub/a.pdf", spanish);
    const fs::path place = "translated/sub/a.es.pdf";
};

TEST_F(Copies, AreMadeOnlyWhenAskedForAndOnlyOnce) {
    EXPECT_FALSE(translate({"--to", "es"}).file("a.pdf").contains("output"));
    EXPECT_EQ(copy({"--dry-run"}).summary()["copied"], 1);
    EXPECT_FALSE(fs::exists(sandbox / place));

    const Finished run = copy();
    ASSERT_EQ(run.exit_code, 0) << run;
    EXPECT_EQ(run.file("a.pdf")["status"], "skipped");
    EXPECT_EQ(run.file("a.pdf")["copied"], true);
    EXPECT_EQ(run.file("a.pdf")["output"], (sandbox / place).string());
    EXPECT_EQ(sandbox.read(place), spanish);

    const auto written = fs::last_write_time(sandbox / place);
    const std::string log = sandbox.read("translated/.pdftx/results");
    EXPECT_EQ(copy().summary()["copied"], 1);
    EXPECT_EQ(fs::last_write_time(sandbox / place), written);
    EXPECT_EQ(sandbox.read("translated/.pdftx/results"), log);
}

TEST_F(Copies, FollowTheirSource) {
    ASSERT_EQ(copy().exit_code, 0);
    sandbox.write("in/sub/a.pdf", spanish_pdf("por la tarde."));
    ASSERT_EQ(copy().exit_code, 0);
    EXPECT_EQ(sandbox.read(place), spanish_pdf("por la tarde."));
}

TEST_F(Copies, GiveWayToATranslationWhoseKeyTheFlagLeavesAlone) {
    const Arguments second_page{"--to", "zh", "--pages", "2"};
    ASSERT_EQ(copy(second_page).summary()["copied"], 1);
    sandbox.write("in/sub/a.pdf", make_pdf({"", "BT /F1 10 Tf 30 200 Td (" + sentence(1) + ") Tj ET"}));
    EXPECT_EQ(copy(second_page).file("a.pdf")["status"], "translated");
    EXPECT_THAT(text_of(sandbox / "translated/sub/a.zh.p2.pdf"), HasSubstr(fake_translation("children", "zh")));
    EXPECT_EQ(translate(second_page).file("a.pdf")["status"], "cached");
}

TEST_F(Copies, NeverReplaceAUsersFile) {
    sandbox.write(place, "mine");
    EXPECT_EQ(copy().exit_code, 3);
    EXPECT_EQ(sandbox.read(place), "mine");
    ASSERT_EQ(copy({"--force"}).exit_code, 0);
    EXPECT_EQ(sandbox.read(place), spanish);

    sandbox.write(place, "annotated");
    const Finished run = copy();
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_THAT(run.errors, HasSubstr("has been edited and is kept"));
    EXPECT_EQ(sandbox.read(place), "annotated");
}

TEST_F(Copies, AreNotMadeOfFailuresButOfWhatARetryFindsMended) {
    sandbox.write("in/blank.pdf", make_pdf({""}));
    sandbox.write("in/scan.pdf", make_pdf({"400 0 0 300 0 0 cm /Picture Do"}));
    EXPECT_EQ(copy().summary()["failed"], 2);
    EXPECT_THAT(sandbox.files_in("translated"), ElementsAre("sub/a.es.pdf"));
    sandbox.write("in/blank.pdf", spanish);
    EXPECT_EQ(sandbox.run({"retry"}).exit_code, 3);
    EXPECT_EQ(sandbox.read("translated/blank.es.pdf"), spanish);
}

TEST_F(Copies, AreMadeOfWhatPagesLeaveEmptyButNotForAnExcerpt) {
    EXPECT_THAT(copy({"--pages", "2", "--excerpt"}).errors, HasSubstr("not copied"));
    EXPECT_THAT(sandbox.files_in("translated"), IsEmpty());
    ASSERT_EQ(copy({"--pages", "2"}).exit_code, 0);
    EXPECT_EQ(sandbox.read("translated/sub/a.es.p2.pdf"), spanish);
}

}  // namespace
}  // namespace pdftx::test
