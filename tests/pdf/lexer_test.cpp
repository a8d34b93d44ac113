#include "pdf/lexer.hpp"

#include <gmock/gmock.h>

#include "pdf/code_space.hpp"

namespace pdftx::pdf {
namespace {

using namespace std::string_view_literals;
using testing::ElementsAre;

std::vector<Operation> lex(std::string_view data) {
    std::vector<Operation> operations;
    Lexer lexer(data);
    for (Operation operation; lexer.next(operation);) {
        operations.push_back(operation);
    }
    return operations;
}

std::vector<std::string_view> names(std::string_view data) {
    std::vector<std::string_view> found;
    for (const Operation& operation : lex(data)) {
        found.push_back(operation.name);
    }
    return found;
}

TEST(Lexer, ReadsNumbersAsViewersDo) {
    const Operation operation = lex("1 -.5 +2. --3 1.2.3 cm").at(0);
    std::vector<double> numbers;
    for (const Token& token : operation.operands) {
        numbers.push_back(token.number);
    }
    EXPECT_THAT(numbers, ElementsAre(1, -0.5, 2, -3, 1.2));
}

TEST(Lexer, UndoesEscapes) {
    const auto operands = lex("(a(b)\\)\\101\\n\\\nc) <4 1f> /A#20B x").at(0).operands;
    EXPECT_EQ(operands.at(0).decoded(), "a(b))A\nc");
    EXPECT_EQ(operands.at(1).decoded(), "A\xF0");
    EXPECT_EQ(operands.at(2).decoded(), "/A B");
}

TEST(Lexer, SkipsCommentsAndImageData) {
    EXPECT_THAT(names("q % Tj\nBI /W 1 /IM true ID \0(EI\xFF EI \x01\x02 EI Q"sv), ElementsAre("q", "BI", "Q"));
}

TEST(Lexer, EndsQuietlyInsideAToken) {
    for (const std::string_view data : {"q (open\\", "q <4", "q /", "q BI /W"}) {
        EXPECT_THAT(names(data), ElementsAre("q")) << data;
    }
}

TEST(CodeSpace, SplitsMixedLengthsByAPredefinedCMap) {
    const CodeSpace space = CodeSpace::predefined("90ms-RKSJ-V");
    EXPECT_EQ(space.first_code("A\x82"), (Code{'A', 1}));
    EXPECT_EQ(space.first_code("\x82\xA0!"), (Code{0x82A0, 2}));
    EXPECT_TRUE(space.vertical());
}

TEST(CodeSpace, ReadsAnEmbeddedCMap) {
    const CodeSpace space =
        CodeSpace::embedded("/WMode 0 def 2 begincodespacerange <00> <7F> <800000> <FFFFFF> endcodespacerange");
    EXPECT_EQ(space.first_code("\x90\x01\x02"), (Code{0x900102, 3}));
    EXPECT_FALSE(space.vertical());
}

}  // namespace
}  // namespace pdftx::pdf
