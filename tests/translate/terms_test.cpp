#include "fixture.hpp"

namespace pdftx::translate {
namespace {

using testing::ElementsAre;

struct Terms : TranslatorTest {
    Texts with_glossary(const std::string& file, const Texts& texts, std::string_view to = "es") {
        const text::LanguagePair languages = test::languages("en", to);
        const text::Glossaries glossaries(text::read_glossary(folder.write("terms.csv", file), {&languages.to, 1}));
        Translator with_terms(service, cache, retrier, {}, {.glossaries = &glossaries});
        Texts translations;
        for (const auto& translation : with_terms.translate(segments_of(texts), languages).translations) {
            translations.push_back(test::markup(translation));
        }
        return translations;
    }
};

TEST_F(Terms, TravelAsPlaceholdersSoThatANewTranslationCostsNothing) {
    const Texts texts = {"the lock {1} of Acme", "lock", "a weir"};
    EXPECT_THAT(with_glossary("lock,esclusa\nAcme,Acme", texts),
                ElementsAre("THE esclusa {1} OF Acme", "esclusa", "A WEIR"));
    EXPECT_THAT(with_glossary("lock,cierre\nAcme,Acme", texts),
                ElementsAre("THE cierre {1} OF Acme", "cierre", "A WEIR"));
    EXPECT_THAT(service.requests(), ElementsAre(Texts{"the {1} {2} of {3}", "a weir"}));
}

TEST_F(Terms, AreToldToAModelWhichIsAskedAgainOnlyWhereOneChanged) {
    service.has_context = true;
    const Texts texts = {"the lock", "a weir of Acme", "water"};
    with_glossary("lock,esclusa\nweir,presa\nAcme,Acme\nbarge,barca", texts);
    EXPECT_THAT(service.told, ElementsAre(text::Term{"lock", "esclusa"}, text::Term{"weir", "presa"}));
    with_glossary("lock,cierre\nweir,presa\nAcme,Acme", texts);
    EXPECT_THAT(service.requests(), ElementsAre(Texts{"the lock", "a weir of {1}", "water"}, Texts{"the lock"}));
}

TEST_F(Terms, GetNoSpacesInChinese) {
    service.meddle = [](const Texts&, services::Reply& reply) {
        reply.translations = {test::segment("打开 {1} 的 X 门")};
    };
    EXPECT_THAT(with_glossary("lock,船闸", {"open the lock"}, "zh"), ElementsAre("打开船闸的 X 门"));
}

}  // namespace
}  // namespace pdftx::translate
