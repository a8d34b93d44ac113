#include "text/glossary.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "support/segments.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::text {
namespace {

using namespace std::string_literals;

/// The text with the file's terms replaced, or the error.
std::string applied(const std::string& file, const std::string& text, const char* tag = "es") {
    const test::TempFolder folder;
    const Language target = Language::parse(tag);
    try {
        const Glossaries glossaries(text::read_glossary(folder.write("terms.csv", file), {&target, 1}));
        std::vector<Protection::Replacement> replacements;
        for (const Glossary::Match& match : glossaries.of(target).find(test::segment(text))) {
            replacements.push_back(match.replacement);
        }
        const Protection protection(test::segment(text), replacements);
        return test::markup(protection.restore(protection.segment()));
    } catch (const UsageError& error) {
        return error.what();
    }
}

TEST(Glossary, MatchesWholeWordsAndTheLongestFirst) {
    EXPECT_EQ(applied("net,red\nnet loss,pérdida\n", "Net loss of the net, the network, a net lossy {1}net"),
              "Pérdida of the red, the network, a red lossy {1}red");
}

TEST(Glossary, MatchesWithinChineseAndAcrossStyles) {
    EXPECT_EQ(applied("神经,nerve\n神经网络,network\nGPU,card", "用GPU训练神经网络和神经"), "用card训练network和nerve");
    EXPECT_EQ(applied("lock gate,compuerta", "a <b1>lock</b1> gate here"), "a <b1>compuerta</b1> here");
}

TEST(Glossary, HeedsCaseOnlyWhereItMatters) {
    EXPECT_EQ(applied("WHO,OMS\nMoore's law,ley\napple,manzana\nApple,Apple", "who WHO moore’s Law apple Apple"),
              "who OMS ley manzana Apple");
}

TEST(Glossary, TakesTheRowsOfItsTarget) {
    const std::string file = "bus,any\nbus,ônibus,pt-BR\nbus,autocarro,Portuguese\nbus,公交,zh_CN\n";
    EXPECT_EQ(applied(file, "bus"), "any");
    EXPECT_EQ(applied(file, "bus", "pt-BR"), "ônibus");
    EXPECT_EQ(applied(file, "bus", "pt-PT"), "autocarro");
    EXPECT_EQ(applied(file, "bus", "zh"), "公交");
    EXPECT_EQ(applied(file, "bus", "zh-TW"), "any");
}

TEST(Glossary, IsReadAsSpreadsheetsSaveIt) {
    for (const std::string& file : {
             "\xEF\xBB\xBFSource term;Target term\r\n;\r\nlock;a, b\r\n"s,
             "Our terms\n\nlock\ta, b\t\n"s,
             "Terms,2026\n,Notes,TARGET,source\n,old,\"a, b\", lock \n"s,
             "sep=;\rlock;a, b\r"s,
             "en,de,es\nlock,Schleuse,\"a,\nb\""s,
             ",lock,,\"a, b\""s,
             "English|Spanish\nlock|a, b"s,
             "\xFF\xFEl\0o\0c\0k\0\t\0a\0,\0 \0b\0"s,
         }) {
        EXPECT_EQ(applied(file, "English source lock"), "English source a, b") << file;
    }
}

TEST(Glossary, NamesWhatIsWrong) {
    using testing::HasSubstr;
    EXPECT_THAT(applied("a,b\n\nlock,\n", ""), HasSubstr("row 3 needs a term and its translation"));
    EXPECT_THAT(applied("a,b\nlock,c\na,d", ""), HasSubstr("rows 1 and 3"));
    EXPECT_THAT(applied("Smith, Inc.,the company", ""), HasSubstr("'the company' is not a language"));
    EXPECT_THAT(applied("a,b\n\"lock,c\nd,e\n", ""), HasSubstr("row 2 opens a quote"));
    EXPECT_THAT(applied("a,b;c", ""), HasSubstr("',' or by ';'"));
    EXPECT_THAT(applied("a,b\ncanal,ca\xF1o", ""), HasSubstr("line 2: this is not UTF-8"));
}

}  // namespace
}  // namespace pdftx::text
