// Forms, comments, links and the other labels.
#include "base/child_process.hpp"
#include "fixture.hpp"
#include "rewrite/labels.hpp"
#include "rewrite/provenance.hpp"

namespace pdftx::test {
namespace {

using testing::AllOf;

const std::string heading = "BT /F1 10 Tf 30 250 Td (Harbour dues) Tj ET ";

/// They become objects 4, 5 and so on; the first `count` are the annotations.
std::string annotated(const std::vector<std::string>& objects, int count = 1) {
    std::string list;
    for (int index = 0; index < count; ++index) {
        list += std::to_string(4 + index) + " 0 R ";
    }
    return make_pdf({heading}, {.objects = objects,
                                .page = "/Annots [" + list + "]",
                                .catalog = "/AcroForm << /Fields [] /DA (/Helv 10 Tf 0 g) >>"});
}

/// A grey ground of 100 by 40 with a black corner.
std::string appearance(const std::string& text) {
    return pdf_stream(
        "/Subtype /Form /BBox [0 0 100 40] /Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont "
        "/Helvetica >> >> >>",
        "0.9 g 0 0 100 40 re f 0 g 96 0 4 4 re f /Tx BMC BT /F 12 Tf 2 25 Td (" + text + ") Tj ET EMC");
}

const std::string in_the_box = "/F 4 /Rect [30 50 130 90] /AP << /N 5 0 R >> ";

std::size_t count_of(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

struct Annotations : Rewriting {
    /// In qpdf's JSON, without white space.
    [[nodiscard]] std::string objects() const {
        std::string json = run_process({{"qpdf", "--json=2", "--json-key=qpdf", result}}).output;
        std::erase_if(json, [](char byte) { return byte == ' ' || byte == '\n'; });
        return json;
    }
};

TEST_F(Annotations, AFieldsTooltipIsTranslatedButNotItsNameOrValue) {
    EXPECT_THAT(read(annotated({"<< /Subtype /Widget /Parent 6 0 R /Rect [30 50 130 70] >>",
                                "<< /Subtype /Widget /FT /Btn /T (agree) /Opt [(Yes please)] /MK << /CA (tick) >> >>",
                                "<< /FT /Tx /T (home port) /TU (Your port) /V (Typed words) /Kids [4 0 R] >>"},
                               2)),
                ElementsAre("Harbour dues", "Your port"));
    write({"Tasas", "Su puerto"});
    EXPECT_THAT(objects(),
                AllOf(HasSubstr(R"("/TU":"u:Supuerto")"), HasSubstr("u:homeport"), HasSubstr("u:Typedwords")));
}

TEST_F(Annotations, AChoiceKeepsItsExportValuesAndShowsTheTranslation) {
    for (const bool is_combo : {true, false}) {
        EXPECT_THAT(read(annotated({"<< /Subtype /Widget /FT /Ch /T (kind) /V (Ferry) /Opt [(Ferry) [(t) (Tug)]] " +
                                        in_the_box + (is_combo ? "/Ff 131072 >>" : ">>"),
                                    appearance("Ferry")})),
                    ElementsAre("Harbour dues", "Ferry", "Tug"));
        EXPECT_THAT(write({"Tasas", "Barca", "Remolcador"}), ElementsAre());
        EXPECT_THAT(objects(), AllOf(HasSubstr(R"([["u:Ferry","u:Barca"],["u:t","u:Remolcador"]])"),
                                     HasSubstr(R"("/V":"u:Ferry")"), Not(HasSubstr("Pdftx"))));
        EXPECT_EQ(text_of(result), is_combo ? "Tasas Barca" : "Tasas Barca Remolcador");
    }
}

TEST_F(Annotations, WhatWasTypedIntoAChoiceStays) {
    read(annotated({"<< /Subtype /Widget /FT /Ch /Ff 393216 /T (kind) /V (Canoe) /Opt [(Ferry)] " + in_the_box + ">>",
                    appearance("Canoe")}));
    write({"Tasas", "Barca"});
    EXPECT_EQ(text_of(result), "Tasas Canoe");
}

TEST_F(Annotations, AButtonShowsItsNewCaptionOnItsOldGround) {
    read(annotated({"<< /Subtype /Widget /FT /Btn /Ff 65536 /T (go) /MK << /CA (Send) >> " + in_the_box + ">>",
                    appearance("Send")}));
    write({"Tasas", "Enviar"});
    EXPECT_THAT(objects(), HasSubstr(R"("/CA":"u:Enviar")"));
    EXPECT_EQ(text_of(result), "Tasas Enviar");
    for (const Viewer viewer : {Viewer::poppler, Viewer::mupdf}) {
        EXPECT_EQ(render(result, 1, viewer).crop({127, 247, 129, 249}).ink(), 4);
        EXPECT_GT(render(result, 1, viewer).crop({60, 222, 100, 238}).ink(), 0);
    }
}

TEST_F(Annotations, ACommentKeepsItsLinesAndItsAuthor) {
    EXPECT_THAT(read(annotated({"<< /Subtype /Text /T (Kari Holm) /Subj (Query) /RC (<p>Too high</p>) /Rect [0 0 9 9] "
                                "/Contents (Too high\\r\\r17\\rSee example.org) >>"})),
                ElementsAre("Harbour dues", "Too high", "See example.org", "Query"));
    write({"Tasas", "Muy alto", "Ver example.org", "Duda"});
    EXPECT_THAT(objects(), AllOf(HasSubstr(R"(Muyalto\r\r17\rVerexample.org)"), HasSubstr("u:Duda"),
                                 HasSubstr("u:KariHolm"), Not(HasSubstr("Toohigh"))));
}

TEST_F(Annotations, AFreeTextNoteFitsItsBox) {
    const std::string longer = "Hay que pagar en la oficina del puerto antes de zarpar por la tarde";
    for (const std::string& rest : {in_the_box, std::string("/F 4 /Rect [30 50 130 90] /DA (/Helv 12 Tf) ")}) {
        read(annotated({"<< /Subtype /FreeText /Contents (Pay first) " + rest + ">>", appearance("Pay first")}));
        EXPECT_THAT(write({"Tasas", longer}), ElementsAre());
        EXPECT_EQ(text_of(result), "Tasas " + longer);
        EXPECT_GT(render(result).crop({30, 210, 130, 250}).ink(), 50);
    }
    read(annotated({"<< /Subtype /FreeText /Contents (Pay first) " + in_the_box + ">>", appearance("Pay first")}));
    EXPECT_THAT(write({"Tasas", longer + longer + longer + longer}),
                ElementsAre(AllOf(HasSubstr("page 1"), HasSubstr("60%"))));
}

TEST_F(Annotations, TheOriginalOfABilingualFileKeepsItsNote) {
    read(annotated({"<< /Subtype /FreeText /Contents (Pay first) " + in_the_box + ">>", appearance("Pay first")}));
    document->write(std::vector{std::optional(segment("Tasas")), std::optional(segment("Pague antes"))},
                    {.language = "es", .layout = rewrite::Layout::alternate}, result);
    EXPECT_EQ(text_of(result), "Harbour dues Pay first Tasas Pague antes");
    EXPECT_THAT(objects(), AllOf(HasSubstr("u:Payfirst"), HasSubstr("u:Pagueantes"), Not(HasSubstr("Pdftx"))));
}

TEST_F(Annotations, EachLineOfAMovedLinkHasItsDescriptionAndOnlyOneItsName) {
    read(
        annotated({"<< /Subtype /Link /Rect [29 247 92 259] /NM (dues) /StructParent 0 /Contents (Price list) "
                   "/A << /S /URI /URI (https://example.org) >> >>"}));
    write(
        {"Las tasas que cobra el puerto a todos los barcos que amarran en sus muelles durante más de una noche "
         "en cualquier época del año",
         "Precios"});
    const std::size_t links = count_of(objects(), R"("/Subtype":"/Link")");
    EXPECT_GT(links, 1);
    EXPECT_EQ(count_of(objects(), "u:Precios"), links);
    EXPECT_EQ(count_of(objects(), "/NM"), 1);
}

TEST_F(Annotations, AMovedMarkingHasAnAppearance) {
    for (const std::string kind : {"Highlight", "Underline", "Squiggly", "StrikeOut"}) {
        read(annotated({"<< /Subtype /" + kind +
                        " /F 4 /C [0 0 0] /Rect [29 247 92 259] "
                        "/QuadPoints [29 259 92 259 29 247 92 247] >>"}));
        write({"Tasas . . . . . . . . . . . . . . . puerto"});
        EXPECT_THAT(objects(), HasSubstr(R"("/AP":{"/N")")) << kind;
        const Picture marked = render(result).crop({95, 38, 130, 56});
        read(make_pdf({heading}));
        write({"Tasas . . . . . . . . . . . . . . . puerto"});
        EXPECT_NE(marked, render(result).crop({95, 38, 130, 56})) << kind;
    }
}

TEST_F(Annotations, OnlyThoseOfTheChosenPagesAreTranslated) {
    const std::string pdf =
        make_pdf({heading, heading}, {.page = "/Annots [<< /Subtype /Text /Contents (Too high) >>]"});
    EXPECT_THAT(read(pdf, {.pages = rewrite::PageRanges({{2, 2}})}), ElementsAre("Harbour dues", "Too high"));
    EXPECT_EQ(document->provenance_of(1).kind, "comment");
    EXPECT_EQ(document->page_of(1), 2);
    EXPECT_EQ(document->placed_at(1, std::nullopt, {}).page, 2);
    write({"Tasas", "Muy alto"});
    EXPECT_THAT(objects(), AllOf(HasSubstr("u:Muyalto"), HasSubstr("u:Toohigh")));
}

TEST_F(Annotations, LayerNamesAreTranslated) {
    read(make_pdf({heading}, {.objects = {"<< /Type /OCG /Name (Depths) >>"},
                              .catalog = "/OCProperties << /OCGs [4 0 R] /D << >> >>"}));
    write({"Tasas", "Calados"});
    EXPECT_THAT(objects(), HasSubstr("u:Calados"));
}

TEST(TagLabels, OnlyProseIsSent) {
    std::vector<pdf::Label> labels;
    for (const char* text :
         {"A crane\n\nIt lifts a container from the deck\nof a ship.", "image 12.png", "42", "\\frac{one}{two}",
          "<math><mi>sin</mi></math>", "The home page of the port at https://example.org"}) {
        labels.push_back({pdf::Label::Kind::tag, text, 0});
    }
    rewrite::Contents contents;
    rewrite::add_labels(labels, std::vector{0}, 1, contents);
    EXPECT_THAT(contents.segments,
                ElementsAre(segment("A crane"), segment("It lifts a container from the deck of a ship."),
                            segment("The home page of the port at https://example.org")));
}

}  // namespace
}  // namespace pdftx::test
