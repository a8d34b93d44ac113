// The XMP packet, and the claims to standards in it.
#include <thread>

#include "base/child_process.hpp"
#include "fixture.hpp"
#include "rewrite/findings.hpp"

namespace pdftx::test {
namespace {

using testing::AllOf;

const std::string heading = "BT /F1 10 Tf 30 250 Td (Harbour dues) Tj ET ";

std::string rdf(const std::string& properties) {
    return "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'><rdf:Description rdf:about='' "
           "xmlns:dc='http://purl.org/dc/elements/1.1/' xmlns:pdf='http://ns.adobe.com/pdf/1.3/' "
           "xmlns:pdfaid='http://www.aiim.org/pdfa/ns/id/' xmlns:pdfuaid='http://www.aiim.org/pdfua/ns/id/'>" +
           properties + "</rdf:Description></rdf:RDF>";
}

Extras described(const std::string& packet, const std::string& info = "") {
    return {.objects = {pdf_stream("/Type /Metadata /Subtype /XML", packet), "<< " + info + " >>"},
            .catalog = "/Metadata 4 0 R ",
            .trailer = "/Info 5 0 R"};
}

std::string archival(const std::string& part, const std::string& level) {
    return "<pdfaid:part>" + part + "</pdfaid:part><pdfaid:conformance>" + level + "</pdfaid:conformance>";
}

const std::string accessible = "<pdfuaid:part>1</pdfuaid:part>";

struct Metadata : Rewriting {
    [[nodiscard]] std::string packet() const { return run_process({{"pdfinfo", "-meta", result}}).output; }
    [[nodiscard]] std::string info() const { return run_process({{"pdfinfo", result}}).output; }
};

TEST_F(Metadata, ThePacketIsKeptAndAgreesWithTheInfoDictionary) {
    const std::string source =
        rdf("<dc:title><rdf:Alt><rdf:li xml:lang='x-default'>Port guide</rdf:li><rdf:li xml:lang='en'>Port guide"
            "</rdf:li><rdf:li xml:lang='de'>Hafenbuch</rdf:li></rdf:Alt></dc:title>"
            "<dc:description><rdf:Alt><rdf:li xml:lang='en'>For skippers</rdf:li>"
            "</rdf:Alt></dc:description><dc:creator><rdf:Seq><rdf:li>Kari Holm</rdf:li></rdf:Seq></dc:creator>"
            "<pdf:Keywords>ships, tides</pdf:Keywords><dc:subject><rdf:Bag><rdf:li>ships</rdf:li><rdf:li>tides</rdf:li>"
            "</rdf:Bag></dc:subject>");
    EXPECT_THAT(read(make_pdf({heading}, described("<x:xmpmeta xmlns:x='adobe:ns:meta/'>" + source + "</x:xmpmeta>",
                                                   "/Title (Port guide) /Keywords (ships, tides)"))),
                ElementsAre("Harbour dues", "Port guide", "For skippers", "ships, tides"));
    EXPECT_THAT(write({"Tasas", "Guía del puerto", "Para patrones", "barcos, mareas"}), ElementsAre());
    EXPECT_THAT(packet(), AllOf(HasSubstr("\"x-default\">Guía del puerto<"), HasSubstr("\"en\">Port guide<"),
                                HasSubstr("\"x-default\">Para patrones<"), Not(HasSubstr("\"en\">Para")),
                                HasSubstr(">barcos, mareas<"), HasSubstr(">mareas<"), Not(HasSubstr("tides")),
                                HasSubstr("Kari Holm"), HasSubstr("<rdf:li>es<")));
    EXPECT_THAT(info(), AllOf(HasSubstr("Guía del puerto"), HasSubstr("Para patrones"), HasSubstr("barcos, mareas")));
}

TEST_F(Metadata, ASourceWithoutAPacketGainsOneThatRecordsTheTranslation) {
    read(make_pdf({heading}, {.objects = {"<< /Title (Port guide) >>"}, .trailer = "/Info 4 0 R"}));
    const std::vector<std::optional<text::Segment>> translations = {segment("Tasas"), segment("Guía")};
    document->write(translations, {.language = "es", .source_language = "en", .service = "apertium"}, result);
    EXPECT_THAT(packet(), AllOf(HasSubstr(">Guía<"), HasSubstr("machine translation from en to es by apertium")));
    EXPECT_LT(packet().size(), 1500);
}

TEST_F(Metadata, OneFilesPrefixesDoNotReachAnotherOnAnyThread) {
    const auto translate = [this](const std::string& name) {
        const std::string own = "<own:berth xmlns:own='http://example.org/" + name + "/'>7</own:berth>";
        auto source = rewriter.read(folder.write(name + ".pdf", make_pdf({heading}, described(rdf(own)))));
        source.write(std::vector{std::optional(segment("Tasas"))}, {.language = "es"}, folder / (name + "-es.pdf"));
    };
    const std::vector<std::string> names = {"north", "south", "east", "west"};
    {
        std::vector<std::jthread> threads;
        threads.reserve(names.size());
        for (const std::string& name : names) {
            threads.emplace_back(translate, name);
        }
    }
    for (const std::string& name : names) {
        result = folder / (name + "-es.pdf");
        EXPECT_THAT(packet(), AllOf(HasSubstr("<own:berth>7<"), HasSubstr("example.org/" + name)));
    }
}

TEST_F(Metadata, ABadPacketCostsOnlyItself) {
    std::string deep;
    for (int level = 0; level < 100'000; ++level) {
        deep.append(level < 50'000 ? "<dc:x>" : "</dc:x>");
    }
    for (const std::string& bad : {std::string("<rdf:RDF><open>"), rdf(deep), rdf("<undeclared:x>1</undeclared:x>"),
                                   rdf("<dc:source>" + std::string(5'000'000, 'x') + "</dc:source>")}) {
        read(make_pdf({heading}, described(bad)));
        EXPECT_THAT(write({"Tasas"}), ElementsAre(HasSubstr("XMP")));
        EXPECT_EQ(text_of(result), "Tasas");
        EXPECT_THAT(packet(), HasSubstr("machine translation"));
    }
}

TEST_F(Metadata, WhatWasEncryptedStaysEncrypted) {
    const auto plain = folder.write("plain.pdf", make_pdf({heading}, described(rdf(""), "/Title (Secret plan)")));
    for (const bool is_exposed : {false, true}) {
        const auto locked = folder / "locked.pdf";
        run_process({{"qpdf", "--encrypt", "", "owner", "256", is_exposed ? "--cleartext-metadata" : "--print=full",
                      "--", plain, locked}});
        document = rewriter.read(locked);
        write({"Tasas", "Plan secreto"});
        const std::string bytes = run_process({{"cat", result}}).output;
        EXPECT_THAT(info(), HasSubstr("Plan secreto"));
        EXPECT_EQ(bytes.find("secreto"), std::string::npos);
        EXPECT_EQ(bytes.find("machine translation") != std::string::npos, is_exposed);
    }
}

TEST_F(Metadata, ClaimsThatStillHoldAreKept) {
    read(make_pdf({heading}, described(rdf(archival("3", "U") + accessible))));
    EXPECT_THAT(write({"Tasas"}), ElementsAre());
    EXPECT_THAT(packet(),
                AllOf(HasSubstr("<pdfaid:part>3<"), HasSubstr("<pdfaid:conformance>U<"), HasSubstr(accessible)));
}

TEST_F(Metadata, ASchemaThatOnlyDescribesAClaimIsNoClaim) {
    read(make_pdf({heading}, described(rdf("<dc:source>GTS_PDFXVersion pdfaid:part</dc:source>"))));
    EXPECT_THAT(write({"Tasas"}), ElementsAre());
}

TEST_F(Metadata, OtherClaimsGoWithAFinding) {
    read(make_pdf({heading},
                  described(rdf(archival("1", "B") + "<pdfuaid:part>2</pdfuaid:part>"), "/GTS_PDFXVersion (PDF/X-3)")));
    EXPECT_THAT(write({"Tasas"}), ElementsAre(HasSubstr("PDF/A-1"), HasSubstr("PDF/UA-2"), HasSubstr("PDF/X")));
    EXPECT_THAT(packet(), AllOf(Not(HasSubstr("id:part")), Not(HasSubstr("id:conformance"))));
    EXPECT_THAT(run_process({{"pdfinfo", "-custom", result}}).output, Not(HasSubstr("PDFX")));
}

TEST_F(Metadata, AMissingGlyphEndsBothClaims) {
    read(make_pdf({heading}, described(rdf(archival("2", "B") + accessible))));
    EXPECT_THAT(write({"Tasas \U0003FFF0"}),
                ElementsAre(HasSubstr("U+3FFF0"), HasSubstr("PDF/A-2"), HasSubstr("PDF/UA-1")));
}

TEST_F(Metadata, WhatIsDroppedOrLeftUntranslatedIsAFinding) {
    read(make_pdf({heading}, {.objects = {pdf_stream("", "<xdp/>")},
                              .catalog = "/AcroForm << /Fields [] /XFA 4 0 R >> /Perms << /UR3 << /Type /Sig >> >> "
                                         "/Names << /EmbeddedFiles << /Names [(a) << /EF << /F 4 0 R >> >>] >> >>"}));
    EXPECT_THAT(write({"Tasas"}), ElementsAre(HasSubstr("usage rights"), HasSubstr("XFA"), HasSubstr("attached")));
}

struct Editions : Metadata {
    pdf::Withdrawn mark(const Extras& extras, const pdf::Edition& edition) {
        pdf::Document file(library, folder.write("source.pdf", make_pdf({heading}, extras)));
        pdf::Withdrawn withdrawn = file.finish(edition);
        file.save(result);
        return withdrawn;
    }

    pdf::Library library;
};

auto is_claim(const std::string& standard) {
    return testing::Field(&pdf::Withdrawn::Claim::standard, standard);
}

TEST_F(Editions, LostTagsEndAccessibilityAndLevelA) {
    const pdf::Withdrawn withdrawn =
        mark(described(rdf(archival("2", "A") + accessible)), {.language = "es", .lost_tags = true});
    EXPECT_THAT(withdrawn.standards, ElementsAre(is_claim("PDF/A-2a"), is_claim("PDF/UA-1")));
    EXPECT_THAT(packet(), AllOf(HasSubstr("<pdfaid:conformance>B<"), Not(HasSubstr(accessible))));
    std::vector<Finding> findings;
    rewrite::note_withdrawn(findings, withdrawn);
    EXPECT_EQ(findings.at(0).kind, "tags_removed");
}

TEST_F(Editions, PatchesOverAScanNeedAnRgbOutputIntent) {
    for (const int channels : {3, 4}) {
        Extras extras = described(rdf(archival("2", "B")));
        extras.objects.push_back(pdf_stream("/N " + std::to_string(channels), "profile"));
        extras.catalog += "/OutputIntents [<< /S /GTS_PDFA1 /DestOutputProfile 6 0 R >>]";
        EXPECT_EQ(mark(extras, {.language = "es", .covers_print = true}).standards.empty(), channels == 3);
    }
}

TEST_F(Metadata, ASpreadMayBeTooWideToArchive) {
    std::string pdf = make_pdf({heading}, described(rdf(archival("2", "B"))));
    const std::string box = "[0 0 400 300] ";
    read(pdf.replace(pdf.find(box), box.size(), "[0 0 9000 300]"));
    EXPECT_THAT(notices_of(document->write(std::vector{std::optional(segment("Tasas"))},
                                           {.language = "es", .layout = rewrite::Layout::side_by_side}, result)),
                ElementsAre(AllOf(HasSubstr("PDF/A-2"), HasSubstr("larger"))));
}

}  // namespace
}  // namespace pdftx::test
