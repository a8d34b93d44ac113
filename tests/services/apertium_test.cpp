#include <gmock/gmock.h>

#include "base/error.hpp"
#include "services/registry.hpp"
#include "support/segments.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::services {
namespace {

using testing::HasSubstr;
using text::Language;

struct ApertiumTest : testing::Test {
    Reply send(std::string_view markup, const text::LanguagePair& languages = test::languages("en", "es")) {
        return service->send({{test::segment(markup)}, languages}, {});
    }
    std::string spanish(std::string_view markup) { return test::markup(send(markup).translations.at(0)); }

    std::unique_ptr<Service> service = make_service({}).text;
};

TEST_F(ApertiumTest, StylesFollowTheirWords) {
    EXPECT_EQ(spanish("The <b1>big red</b1> car"), "El coche <b1>rojo grande</b1>");
    EXPECT_EQ(spanish("<b1>The water tank</b1>"), "<b1>El tanque de agua</b1>");
    EXPECT_EQ(spanish("The value {1} is larger than {2}."), "El valor {1} es más grande que {2}.");
}

TEST_F(ApertiumTest, LeavesNoStraySpaceAndLosesNoLoneWord) {
    EXPECT_EQ(spanish("He will go."), "Irá.");
    EXPECT_THAT(spanish("It"), testing::ContainsRegex("[A-Za-z]"));
}

TEST_F(ApertiumTest, ReservedCharactersComeThroughAsText) {
    const std::string odd = R"(1 [p1] 2 [] 3 \\ ^ $ / @ \< > \{ } ~ # * + [[b1]] 4)";
    EXPECT_EQ(spanish("The house " + odd), "La casa " + odd);
    const std::string nul(1, '\0');
    EXPECT_EQ(spanish("The house 1" + nul + "2"), "La casa 1" + nul + "2");
    EXPECT_EQ(spanish("The house"), "La casa");
}

TEST_F(ApertiumTest, UsesAnyInstalledPair) {
    EXPECT_EQ(test::markup(send("La casa roja", test::languages("es-MX", "en")).translations.at(0)), "The red house");
    EXPECT_EQ(service->objection(std::nullopt, Language::parse("es")), std::nullopt);
}

TEST_F(ApertiumTest, SaysHowToGetAMissingPair) {
    const test::TempFolder no_modes;
    service = make_service({.endpoint = no_modes.path()}).text;
    EXPECT_THAT(service->objection(Language::parse("es"), Language::parse("fr")).value(), HasSubstr("apertium-fr-es"));
    EXPECT_THAT(service->objection(std::nullopt, Language::parse("fr")).value(), HasSubstr("for Breton and French"));
    EXPECT_THAT(service->objection(std::nullopt, Language::parse("zh")).value(), HasSubstr("--service"));
}

TEST_F(ApertiumTest, ReplacesAPipelineThatHangs) {
    const test::TempFolder modes;
    modes.write("eng-spa.mode", "sed -u '/poison/d'\n");
    service = make_service({.endpoint = modes.path(), .timeout = std::chrono::seconds(2)}).text;
    EXPECT_EQ(send("poison").verdict.action, net::Action::retry);
    EXPECT_EQ(spanish("fine"), "fine");
}

TEST_F(ApertiumTest, ABrokenPairEndsTheRun) {
    const test::TempFolder modes;
    modes.write("eng-spa.mode", "lt-proc '/no/such/file.bin'\n");
    service = make_service({.endpoint = modes.path()}).text;
    EXPECT_THAT([&] { send("house"); }, testing::ThrowsMessage<RunError>(HasSubstr("eng-spa does not start")));
}

TEST(Registry, FindsNamesInAnyCaseAndListsThem) {
    EXPECT_EQ(find_service("LibreTranslate").name, "libretranslate");
    EXPECT_THAT([] { find_service("other"); }, testing::ThrowsMessage<UsageError>(HasSubstr("apertium")));
}

}  // namespace
}  // namespace pdftx::services
