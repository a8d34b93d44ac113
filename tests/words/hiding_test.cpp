#include <gmock/gmock.h>

#include "base/unicode.hpp"
#include "support/segments.hpp"
#include "words/name_list.hpp"
#include "words/plain_spelling.hpp"
#include "words/what_to_hide.hpp"

namespace pdftx::words {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Hiding hiding_of(std::string_view markup) {
    return hide_all_but_language(test::segment(markup), test::languages("en", "es"));
}

std::string shown(std::string_view markup) {
    return text::to_markup(hiding_of(markup).segment());
}

TEST(Hiding, NumbersAndDatesStayInView) {
    EXPECT_EQ(shown("Due Date: Jun 3, 2013"), "Due Date: Jun 3, 2013");
    EXPECT_EQ(shown("It cost 3.5 billion."), "It cost 3.5 billion.");
}

TEST(Hiding, WhatIsNotLanguageIsHidden) {
    EXPECT_EQ(shown("Add H₂SO₄ or NaCl slowly."), "Add {1} or {2} slowly.");
    EXPECT_EQ(shown("Current density (A/cm²)"), "Current density ({1})");
    EXPECT_EQ(shown("Call read_file in FileStore under /usr/share/doc."), "Call {1} in {2} under {3}.");
    EXPECT_EQ(shown("It was shown by K. He and Best et al. last year."), "It was shown by {1} and {2} last year.");
}

TEST(Hiding, WhatIsTypedToAProgramIsHidden) {
    EXPECT_EQ(shown("Run $COMMAND on $(file) in %TEMP% as __root for $5."), "Run {1} on {2} in {3} as {4} for $5.");
    EXPECT_EQ(shown("Use -fno-rtti or -j4 with mode=fast and std::sort."), "Use {1} or {2} with {3} and {4}.");
    EXPECT_EQ(shown("Both upstream and -stream"), "Both upstream and -stream");
}

TEST(Hiding, ALetterThatNumbersSomethingIsNoWord) {
    EXPECT_EQ(shown("Title I amends section 104A of Schedule A."), "Title {1} amends section {2} of Schedule {3}.");
    EXPECT_EQ(shown("See 42.302(a)(13) too."), "See {1} too.");
    EXPECT_EQ(shown("A. Scope of (a)"), "{1}. Scope of ({2})");
}

TEST(Hiding, WordsThatOnlyLookLikeItAreLanguage) {
    for (const char* text : {"He said No.", "A boat", "In the U.S. Army", "Put it on the table and/or the floor."}) {
        EXPECT_EQ(shown(text), text);
    }
}

TEST(Hiding, LabelsComeFromTheTable) {
    const Hiding hiding = hiding_of("See Fig. 4 and Table 1.");
    EXPECT_EQ(text::to_markup(hiding.segment()), "See {1} and {2}.");
    EXPECT_EQ(text::to_markup(hiding.restore(test::segment("Ver {1} y {2}."))), "Ver Fig. 4 y Tabla 1.");
}

std::vector<std::string> names_in(std::u32string_view text) {
    std::vector<std::string> names;
    for (const Stretch name : read_name_list(text).names) {
        names.push_back(to_utf8(text.substr(name.begin, name.end - name.begin)));
    }
    return names;
}

TEST(NameList, EndsWithTheTextOrAtAnAffiliation) {
    EXPECT_THAT(names_in(U"Alice Best, Kai van He and J. Long"), ElementsAre("Alice Best", "Kai van He", "J. Long"));
    EXPECT_THAT(names_in(U"Alice Best, Harbour University"), ElementsAre("Alice Best"));
    EXPECT_THAT(names_in(U"Annual Report"), IsEmpty());
    EXPECT_THAT(names_in(U"Alice Best opens the gate"), IsEmpty());
}

TEST(PlainSpelling, PlaceholdersAndStylesComeBackFromPlainText) {
    const PlainSpelling plain(test::segment("We compare {1} with the <b1>transformer</b1> model."), false);
    const std::string sent = text::to_markup(plain.segment());
    EXPECT_THAT(sent, testing::HasSubstr("compare X1 with"));
    EXPECT_EQ(sent.find_first_of("<{"), std::string::npos);
    const auto reading = plain.read(test::segment("Wir vergleichen X1 mit dem Transformator Modell."));
    ASSERT_TRUE(reading);
    EXPECT_EQ(text::to_markup(reading->translation), "Wir vergleichen {1} mit dem <b1>Transformator</b1> Modell.");
    EXPECT_FALSE(plain.read(test::segment("Wir vergleichen es mit dem Modell.")));
}

}  // namespace
}  // namespace pdftx::words
