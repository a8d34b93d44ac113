#include "fixture.hpp"

namespace pdftx::test {
namespace {

struct Columns : Rewriting {
    [[nodiscard]] int ink(const Area& area) const { return render(result).crop(area).ink(); }
};

const std::string two_lines =
    "BT /F1 10 Tf 30 250 Td (The barges went down the river in the early dawn and the horses) Tj "
    "0 -12 Td (went with a driver on the bank.) Tj ET ";
const std::string long_translation =
    "Las barcazas bajaron por el río al amanecer y los caballos fueron con un cochero por la orilla, junto al agua, "
    "hasta que la esclusa quedó a la vista y el guarda salió de su casa para abrirles la compuerta de arriba, como "
    "hace todos los días del año.";

TEST_F(Columns, ALongParagraphPushesTheNextDownWithItsBullet) {
    read(make_pdf({two_lines + "30 220 4 4 re f BT /F1 10 Tf 40 219 Td (Open the gate.) Tj ET"}));
    EXPECT_THAT(write({long_translation, "Abra la compuerta."}), testing::IsEmpty());
    EXPECT_TRUE(is_sound(result));
    EXPECT_EQ(text_of(result), long_translation + " Abra la compuerta.");
    EXPECT_EQ(render(folder / "source.pdf").crop({0, 90, 400, 300}).ink(), 0);
    EXPECT_GT(ink({28, 92, 36, 115}), 10);
    EXPECT_GT(ink({38, 92, 130, 115}), 40);
}

TEST_F(Columns, ABlockWithALabelBesideItStaysInItsRow) {
    read(make_pdf({two_lines + "BT /F1 10 Tf 30 219 Td (Toll for one barge) Tj 200 0 Td (12.50) Tj ET"}));
    write({long_translation, "Peaje por barcaza"});
    EXPECT_EQ(ink({0, 90, 400, 300}), 0);
}

TEST_F(Columns, AHighlightFollowsItsWords) {
    EXPECT_THAT(
        read(make_pdf({"0.3 g 29 247 26 12 re f 0 g BT /F1 10 Tf 30 250 Td (Open the gate slowly now.) Tj ET"})),
        ElementsAre("<b1>Open</b1> the gate slowly now."));
    write({"Ahora la compuerta despacio <b1>abra</b1>."});
    EXPECT_LT(ink({30, 42, 52, 52}), 120);
    EXPECT_GT(ink({163, 42, 181, 52}), 150);
}

TEST_F(Columns, WordsThatAreStruckOutStaySo) {
    EXPECT_THAT(read(make_pdf({"30 252 25 1 re f BT /F1 10 Tf 30 250 Td (Open the gate slowly now.) Tj ET"})),
                ElementsAre("<b1>Open</b1> the gate slowly now."));
    write({"<b1>Abra</b1>."});
    const int struck = ink({30, 45, 55, 49});
    read(make_pdf({"BT /F1 10 Tf 30 250 Td (Open the gate slowly now.) Tj ET"}));
    write({"Abra."});
    EXPECT_GT(struck, ink({30, 45, 55, 49}));
}

TEST_F(Columns, AnIconInALineMovesWithItsWords) {
    EXPECT_THAT(read(make_pdf({"BT /F1 10 Tf 30 250 Td (Press) Tj 42 0 Td (to open the gate.) Tj ET "
                               "q 10 0 0 10 58 248 cm /Picture Do Q"})),
                ElementsAre("Press {1} to open the gate."));
    write({"{1} abre."});
    EXPECT_TRUE(is_sound(result));
    EXPECT_EQ(render(result).crop({31, 43, 39, 51}), render(folder / "source.pdf").crop({59, 43, 67, 51}));
}

TEST_F(Columns, WhatWasInCapitalsStaysInCapitals) {
    read(text_pdf({"TERMS OF PAYMENT"}));
    write({"Condiciones de pago"});
    EXPECT_EQ(text_of(result), "CONDICIONES DE PAGO");
}

TEST_F(Columns, AnOutlineThatMakesALetterBoldGoesWithIt) {
    read(make_pdf({"BT /F1 20 Tf 30 250 Td (Go) Tj ET 47 250 m 56 250 56 260 51 260 c 47 255 l s"}));
    write({"I"});
    EXPECT_EQ(ink({44, 30, 60, 55}), 0);
}

TEST_F(Columns, LayersThatAreOffByAnExpressionOrByTheirUseAreNotRead) {
    const Extras layers{.objects = {"<< /Type /OCG /Name (on) >>",
                                    "<< /Type /OCG /Name (print) /Usage << /View << /ViewState /OFF >> >> >>"},
                        .resources = "/Properties << /Not << /Type /OCMD /VE [/Not 4 0 R] >> /Print 5 0 R /On 4 0 R >>",
                        .catalog =
                            "/OCProperties << /OCGs [4 0 R 5 0 R] /D << /AS [<< /Event /View /Category [/View] /OCGs "
                            "[5 0 R] >>] >> >>"};
    EXPECT_THAT(read(make_pdf({"BT /F1 10 Tf 30 250 Td /OC /Not BDC (Never shown) Tj EMC 0 -40 Td /OC /Print BDC "
                               "(Only printed) Tj EMC 0 -40 Td /OC /On BDC (Always shown) Tj EMC ET"},
                              layers)),
                ElementsAre("Always shown", "on", "print"))
        << "the last two name layers";
}

TEST_F(Columns, TwoLinesWithFiguresThatAreReadAsOneCellAreReported) {
    read(make_pdf(
        {"BT /F1 10 Tf 30 250 Td (Tolls and) Tj 100 0 Td (12) Tj -100 -12 Td (harbour dues) Tj 100 0 Td (30) Tj ET"}));
    EXPECT_THAT(write({"Peajes y derechos"}), ElementsAre(HasSubstr("may be two rows")));
}

TEST_F(Rewriting, AShorterLabelStaysOnTheRowOfItsFigures) {
    ASSERT_THAT(read(make_pdf({"BT /F1 10 Tf 30 250 Td (Offences against the family and) Tj 0 -12 Td "
                               "(children .................................) Tj 200 0 Td (92.4) Tj ET"})),
                ElementsAre("Offences against the family and children"));
    write({"Delitos"});
    EXPECT_EQ(render(result).crop({25, 40, 70, 52}).ink(), 0);
    EXPECT_THAT(text_of(result), HasSubstr("Delitos"));
}

}  // namespace
}  // namespace pdftx::test
