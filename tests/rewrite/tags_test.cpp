// The tag tree and the order of the text, as poppler and MuPDF read them.
#include <regex>

#include "base/child_process.hpp"
#include "fixture.hpp"

namespace pdftx::test {
namespace {

using testing::ContainsRegex;

std::string squeezed(const std::string& text) {
    return std::regex_replace(text, std::regex("\\s+"), " ");
}

std::string line(int x, int y, const std::string& shown, const std::string& font = "/F1 10") {
    return "BT " + font + " Tf " + std::to_string(x) + " " + std::to_string(y) + " Td " + shown + " ET ";
}

std::string marked(int id, const std::string& content) {
    return " /P <</MCID " + std::to_string(id) + ">> BDC " + content + " EMC ";
}

struct Tags : Rewriting {
    /// A file of one page whose document element has these kids. Further objects are numbered from 7.
    static std::string tagged(const std::string& content, const std::string& kids, Extras extras = {}) {
        const auto with_page = [&](const std::string& page) {
            Extras all = extras;
            all.objects.insert(all.objects.begin(), {"<< /Type /StructTreeRoot /K 5 0 R >>",
                                                     "<< /S /Document /Pg " + page + " /K [" + kids + "] >>", "null"});
            all.catalog += "/StructTreeRoot 4 0 R /MarkInfo << /Marked true >> /Lang (en)";
            return make_pdf({content}, all);
        };
        const std::string draft = with_page("null");
        const std::size_t start = draft.find("/Kids [") + std::string("/Kids [").size();
        return with_page(draft.substr(start, draft.find('R', start) + 1 - start));
    }

    void write_as(const std::vector<std::string>& texts, rewrite::WriteOptions options) {
        std::vector<std::optional<text::Segment>> translations(document->segments().size());
        std::ranges::transform(texts, translations.begin(), [](const std::string& text) { return segment(text); });
        options.language = "es";
        options.source_language = "en";
        document->write(translations, options, result);
    }

    /// Such as `Document P "Hola"`.
    [[nodiscard]] std::string tree() const {
        const std::string shown = run_process({{"pdfinfo", "-struct-text", result}}).output;
        return squeezed(std::regex_replace(shown, std::regex(R"(\((block|inline)\)|:|/\w+ \S+| \d+ 0\n)"), " "));
    }

    [[nodiscard]] std::string objects() const {
        return squeezed(run_process({{"qpdf", "--qdf", "--object-streams=disable", result, "-"}}).output);
    }

    [[nodiscard]] std::string copied() const {
        return squeezed(run_process({{"mutool", "draw", "-q", "-F", "txt", result}}).output);
    }
};

TEST_F(Tags, TheTranslationStandsInItsSourcesElements) {
    const std::string content = marked(0, line(30, 270, "(Harbour dues) Tj", "/Bold 14")) + "BT /F1 10 Tf 30 200 Td" +
                                marked(1, "(Large boats) Tj") + "150 0 Td" + marked(2, "(120) Tj") + "ET " +
                                marked(3, "q 40 0 0 40 30 60 cm /Picture Do Q") + "/Artifact BMC " +
                                line(30, 10, "(Annual report) Tj") + "EMC";
    ASSERT_THAT(
        read(tagged(content,
                    "<< /S /H1 /K 0 >> << /S /Table /A << /O /Table /Summary (The dues of boats) >> /K << /S /TR "
                    "/K [<< /S /TH /K 1 >> << /S /TD >> << /S /TD /K 2 >>] >> >> "
                    "<< /S /Figure /Alt (A red boat) /K 3 >>")),
        ElementsAre("Harbour dues", "Large boats", "Annual report", "The dues of boats", "A red boat"));
    EXPECT_THAT(write({"Tasas", "Barcos grandes", "Informe", "Las tasas", "Un barco rojo"}), testing::IsEmpty());
    EXPECT_THAT(tree(), ContainsRegex(R"(^Document H1 "Tasas" Table .*TR TH "Barcos grandes" TD TD "120" Figure)"));
    EXPECT_THAT(tree(), Not(HasSubstr("Informe")));
    EXPECT_THAT(objects(), testing::AllOf(HasSubstr("/Alt (Un barco rojo)"), HasSubstr("/Summary (Las tasas)"),
                                          HasSubstr("/ParentTree"), Not(HasSubstr("PlaceInTags"))));
    EXPECT_TRUE(is_sound(result));
}

TEST_F(Tags, ALinkAndAnAbbreviationFollowTheirWords) {
    const std::string content = line(
        30, 250,
        marked(0, "(Ask the ) Tj") + marked(1, "(RNLI) Tj") + marked(2, "( about the ) Tj") + marked(3, "(tides) Tj"));
    ASSERT_THAT(read(tagged(content,
                            "<< /S /P /K [<< /S /Span /K 0 >> << /S /Span /E (Lifeboats) /K 1 >> 2 "
                            "<< /S /Link /K [3 << /Type /OBJR /Obj 7 0 R >>] >>] >>",
                            {.objects = {"<< /Subtype /Link /Rect [135 247 165 259] >>"}, .page = "/Annots [7 0 R]"})),
                ElementsAre("Ask the RNLI about the <b1>tides</b1>", "Lifeboats"));
    write({"<b1>Mareas</b1> en RNLI hoy", "Botes"});
    EXPECT_EQ(tree(), R"(Document P Link "Mareas" Object " en " Span "RNLI" " hoy" )");
    EXPECT_THAT(objects(), HasSubstr("/E (Botes)"));
}

TEST_F(Tags, WhatStaysUntranslatedKeepsTheSourcesLanguage) {
    read(tagged(marked(0, line(30, 250, "(Large boats) Tj")) + marked(1, line(30, 150, "(Small boats) Tj")),
                "<< /S /H1 /Lang (en-GB) /K 0 >> << /S /P /K 1 >>"));
    write({"Barcos grandes", ""});
    EXPECT_THAT(objects(), ContainsRegex("/Lang \\(en\\)[^>]*/S /P "));
    EXPECT_THAT(objects(), Not(HasSubstr("en-GB")));
}

TEST_F(Tags, ABilingualFileHasBothTrees) {
    for (const auto layout : {rewrite::Layout::alternate, rewrite::Layout::side_by_side}) {
        read(tagged(marked(0, line(30, 250, "(Large boats) Tj")), "<< /S /H1 /T (Small boats) /K 0 >>"));
        write_as({"Barcos", "Botes"}, {.layout = layout});
        EXPECT_EQ(tree(), R"(Document Document H1 "Botes" "Barcos" Document H1 "Small boats" "Large boats" )");
    }
}

TEST_F(Tags, ACircularTreeCostsOnlyTheSourcesTags) {
    read(tagged(marked(0, line(30, 250, "(Large boats) Tj")), "<< /S /Sect /K [0 5 0 R] >>"));
    EXPECT_THAT(write({"Barcos"}), ElementsAre(HasSubstr("tags")));
    EXPECT_EQ(tree(), R"(Document P "Barcos" )");
}

TEST_F(Tags, AnUntaggedSourceGainsThoseOfItsLayout) {
    read(make_pdf(
        {line(30, 285, "(Annual report) Tj", "/F1 7") + line(30, 240, "(Harbour dues) Tj", "/Bold 14") +
         line(30, 210, "(1.) Tj 18 0 Td (Pay at the gate.) Tj -18 -14 Td (2.) Tj 18 0 Td (Keep the ticket.) Tj") +
         line(30, 120,
              "[(Boat) -9000 (Price)] TJ 0 -14 Td [(Barge) -8400 (120)] TJ 0 -14 Td [(Punt) -9000 (15)] TJ")}));
    write({"Informe", "Tasas", "Pague.", "Guarde.", "Barco", "Gabarra", "Bote", "Precio"});
    EXPECT_EQ(tree(), R"(Document H1 "Tasas" L LI Lbl "1." LBody "Pague." LI Lbl "2." LBody "Guarde." )"
                      R"(Table TR TH "Barco" TH "Precio" TR TD "Gabarra" TD "120" TR TD "Bote" TD "15" )");
    EXPECT_THAT(copied(), HasSubstr("Tasas 1. Pague. 2. Guarde. Barco Precio Gabarra 120 Bote 15"));
}

TEST_F(Tags, WhatFollowsANewTextInItsTextObjectDoesNotMove) {
    const std::string source =
        make_pdf({line(30, 250, "2 Tc 90 Tz [(Barge) -9000 (120) -4000] TJ (45) Tj 150 -40 Td (78) Tj")});
    read(source);
    write({"Gabarra"});
    const Area figures{120, 30, 400, 110};
    EXPECT_EQ(render(result).crop(figures), render(folder / "source.pdf").crop(figures));
    EXPECT_THAT(copied(), testing::StartsWith("Gabarra"));
}

TEST_F(Tags, WordsStayApartAtTheEndOfALine) {
    read(make_pdf({line(30, 250, "(The keeper opens the gates of the lock and) Tj 0 -12 Td (closes them again.) Tj")}));
    write({"Un dos tres un dos tres un dos tres un dos tres un dos tres un dos."});
    EXPECT_EQ(tree(), R"(Document P "Un dos tres un dos tres un dos tres un dos tres un dos tres un dos." )");
}

TEST_F(Tags, PagesThatWereNotChosenAreStillRead) {
    read(make_pdf({line(30, 250, "(Large boats) Tj"), line(30, 250, "(Small boats) Tj")}),
         {.pages = rewrite::PageRanges({{2, 2}})});
    write({"Botes"});
    EXPECT_EQ(tree(), R"(Document Div "Large boats" P "Botes" )");
}

TEST_F(Tags, AnExcerptHoldsNothingOfTheOtherPages) {
    const Extras bookmarks{.objects = {"<< /First 5 0 R /Last 6 0 R /Count 2 >>",
                                       "<< /Title (Large boats) /Parent 4 0 R /Next 6 0 R /Dest [0 /Fit] >>",
                                       "<< /Title (Small boats) /Parent 4 0 R /Prev 5 0 R /Dest [1 /Fit] >>"},
                           .catalog = "/Outlines 4 0 R"};
    read(make_pdf({line(30, 250, "(Large boats) Tj"), line(30, 250, "(Small boats) Tj")}, bookmarks),
         {.pages = rewrite::PageRanges({{2, 2}})});
    write_as({"Botes"}, {.is_excerpt = true});
    EXPECT_EQ(tree(), R"(Document P "Botes" )");
    EXPECT_THAT(objects(), testing::AllOf(Not(HasSubstr("Large")), HasSubstr("/Title (Botes)"), HasSubstr("/St 2")));
    EXPECT_TRUE(is_sound(result));
}

}  // namespace
}  // namespace pdftx::test
