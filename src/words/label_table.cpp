#include "words/label_table.hpp"

#include <algorithm>

namespace pdftx::words {
namespace {

struct Row {
    std::string_view language;
    LabelWords words;
};

// clang-format off
constexpr auto rows = std::to_array<Row>({
    {"en", {U"Figure", U"Fig.|Fig", U"Figures|Figs.", U"Table", U"Table|Tab.", U"Tables", U"Equation",
            U"Eq.|Eqn.", U"Appendix", U"Abstract", U"Keywords|Key words|Index terms",
            U"Acknowledgements|Acknowledgments|Acknowledgement|Acknowledgment",
            U"Contents|Table of contents", U"References", U"Bibliography", U"Index", U"List of figures",
            U"List of tables"}},
    {"es", {U"Figura", U"Fig.", U"Figuras", U"Tabla|Cuadro", U"Tabla", U"Tablas", U"Ecuación", U"Ec.",
            U"Apéndice", U"Resumen", U"Palabras clave", U"Agradecimientos",
            U"Índice|Índice general|Tabla de contenido", U"Referencias", U"Bibliografía",
            U"Índice alfabético", U"Índice de figuras", U"Índice de tablas"}},
    {"fr", {U"Figure", U"Fig.", U"Figures", U"Tableau", U"Tab.", U"Tableaux", U"Équation", U"Éq.",
            U"Annexe", U"Résumé", U"Mots-clés|Mots clés", U"Remerciements", U"Table des matières|Sommaire",
            U"Références", U"Bibliographie", U"Index", U"Liste des figures|Table des figures",
            U"Liste des tableaux"}},
    {"de", {U"Abbildung", U"Abb.", U"Abbildungen", U"Tabelle", U"Tab.", U"Tabellen", U"Gleichung", U"Gl.",
            U"Anhang", U"Zusammenfassung|Kurzfassung", U"Schlüsselwörter|Schlagwörter", U"Danksagung",
            U"Inhaltsverzeichnis|Inhalt", U"Literatur", U"Literaturverzeichnis", U"Stichwortverzeichnis",
            U"Abbildungsverzeichnis", U"Tabellenverzeichnis"}},
    {"it", {U"Figura", U"Fig.", U"Figure", U"Tabella", U"Tab.", U"Tabelle", U"Equazione", U"Eq.",
            U"Appendice", U"Riassunto", U"Parole chiave", U"Ringraziamenti", U"Indice",
            U"Riferimenti bibliografici", U"Bibliografia", U"Indice analitico", U"Elenco delle figure",
            U"Elenco delle tabelle"}},
    {"pt", {U"Figura", U"Fig.", U"Figuras", U"Tabela", U"Tab.", U"Tabelas", U"Equação", U"Eq.", U"Apêndice",
            U"Resumo", U"Palavras-chave", U"Agradecimentos", U"Sumário", U"Referências", U"Bibliografia",
            U"Índice remissivo", U"Lista de figuras", U"Lista de tabelas"}},
    {"nl", {U"Figuur", U"Fig.", U"Figuren", U"Tabel", U"Tab.", U"Tabellen", U"Vergelijking",
            U"Vergelijking", U"Bijlage", U"Samenvatting", U"Trefwoorden", U"Dankwoord",
            U"Inhoudsopgave|Inhoud", U"Referenties", U"Bibliografie", U"Register", U"Lijst van figuren",
            U"Lijst van tabellen"}},
    {"pl", {U"Rysunek", U"Rys.", U"Rys.", U"Tabela", U"Tab.", U"Tab.", U"Równanie", U"Równ.", U"Dodatek",
            U"Streszczenie", U"Słowa kluczowe", U"Podziękowania", U"Spis treści", U"Literatura",
            U"Bibliografia", U"Skorowidz", U"Spis rysunków", U"Spis tabel"}},
    {"ro", {U"Figura", U"Fig.", U"Figurile", U"Tabelul|Tabel", U"Tab.", U"Tabelele", U"Ecuația", U"Ec.",
            U"Anexa", U"Rezumat", U"Cuvinte-cheie|Cuvinte cheie", U"Mulțumiri", U"Cuprins", U"Referințe",
            U"Bibliografie", U"Index", U"Lista figurilor", U"Lista tabelelor"}},
    {"ru", {U"Рисунок", U"Рис.", U"Рис.", U"Таблица", U"Табл.", U"Табл.", U"Уравнение", U"Ур.",
            U"Приложение", U"Аннотация", U"Ключевые слова", U"Благодарности", U"Содержание|Оглавление",
            U"Список литературы|Литература", U"Библиография", U"Предметный указатель", U"Список рисунков",
            U"Список таблиц"}},
    {"uk", {U"Рисунок", U"Рис.", U"Рис.", U"Таблиця", U"Табл.", U"Табл.", U"Рівняння", U"Рівн.", U"Додаток",
            U"Анотація", U"Ключові слова", U"Подяки", U"Зміст", U"Список літератури|Література",
            U"Бібліографія", U"Предметний покажчик", U"Список рисунків", U"Список таблиць"}},
    {"zh", {U"图", U"图", U"图", U"表", U"表", U"表", U"公式", U"式", U"附录", U"摘要", U"关键词|关键字", U"致谢", U"目录",
            U"参考文献", U"参考书目", U"索引", U"插图目录", U"表格目录"}},
    {"zh-Hant", {U"圖", U"圖", U"圖", U"表", U"表", U"表", U"公式", U"式", U"附錄", U"摘要", U"關鍵詞|關鍵字", U"致謝|誌謝", U"目錄",
            U"參考文獻", U"參考書目", U"索引", U"圖目錄", U"表目錄"}},
    {"ja", {U"図", U"図", U"図", U"表", U"表", U"表", U"式", U"式", U"付録", U"要旨|概要", U"キーワード", U"謝辞", U"目次",
            U"参考文献", U"文献目録", U"索引", U"図目次", U"表目次"}},
    {"ko", {U"그림", U"그림", U"그림", U"표", U"표", U"표", U"식", U"식", U"부록", U"초록", U"키워드|주제어", U"감사의 글", U"목차|차례",
            U"참고문헌|참고 문헌", U"참고문헌", U"색인|찾아보기", U"그림 목차", U"표 목차"}},
    {"ar", {U"الشكل|شكل", U"الشكل", U"الأشكال", U"الجدول|جدول", U"الجدول", U"الجداول", U"المعادلة",
            U"المعادلة", U"الملحق|ملحق", U"الملخص|ملخص", U"الكلمات المفتاحية", U"شكر وتقدير", U"المحتويات",
            U"المراجع", U"قائمة المراجع", U"الفهرس", U"قائمة الأشكال", U"قائمة الجداول"}},
    {"he", {U"איור", U"איור", U"איורים", U"טבלה|לוח", U"טבלה", U"טבלאות", U"משוואה", U"משוואה", U"נספח",
            U"תקציר", U"מילות מפתח", U"תודות", U"תוכן העניינים|תוכן עניינים", U"מקורות", U"ביבליוגרפיה",
            U"אינדקס", U"רשימת איורים", U"רשימת טבלאות"}},
    {"tr", {U"Şekil", U"Şek.", U"Şekil", U"Tablo|Çizelge", U"Tablo", U"Tablo", U"Denklem", U"Denk.", U"Ek",
            U"Özet", U"Anahtar kelimeler|Anahtar sözcükler", U"Teşekkür", U"İçindekiler", U"Kaynaklar",
            U"Kaynakça", U"Dizin", U"Şekil listesi", U"Tablo listesi"}},
});
// clang-format on

}  // namespace

const LabelWords* label_words(const text::Language& language) {
    // A tag names its script only where that is not the usual one, and then the usual words are of no use.
    constexpr std::size_t script_length = 4;
    const std::string_view tag = language.tag();
    const std::size_t last = tag.rfind('-');
    const bool has_region = last != std::string_view::npos && tag.size() - last - 1 != script_length;
    const auto row = std::ranges::find(rows, has_region ? tag.substr(0, last) : tag, &Row::language);
    return row == rows.end() ? nullptr : &row->words;
}

}  // namespace pdftx::words
