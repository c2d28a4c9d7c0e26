package dev.precedent.search;

import static java.util.Objects.requireNonNull;
import static org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter.GENERATE_NUMBER_PARTS;
import static org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter.GENERATE_WORD_PARTS;
import static org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter.SPLIT_ON_CASE_CHANGE;
import static org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter.STEM_ENGLISH_POSSESSIVE;

import dev.precedent.engine.port.Vocabulary;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.StopFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.cjk.CJKBigramFilter;
import org.apache.lucene.analysis.en.PorterStemFilter;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.apache.lucene.analysis.miscellaneous.WordDelimiterGraphFilter;
import org.apache.lucene.analysis.pattern.PatternReplaceCharFilter;
import org.apache.lucene.analysis.ru.RussianAnalyzer;
import org.apache.lucene.analysis.ru.RussianLightStemFilter;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/// Terms as programmers write them: `parseHTTPHeaders` and "parsing http header" give the same three. English and
/// Russian are stemmed, and scripts that have no spaces are cut into pairs of characters.
public final class LuceneVocabulary implements Vocabulary {
    private final Analyzer analyzer = new CodeAnalyzer();

    @Override
    public List<String> terms(String text) {
        try (TokenStream tokens = analyzer.tokenStream("", text)) {
            var term = tokens.addAttribute(CharTermAttribute.class);
            var terms = new ArrayList<String>();
            tokens.reset();
            while (tokens.incrementToken()) {
                terms.add(term.toString());
            }
            tokens.end();
            return terms;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class CodeAnalyzer extends Analyzer {
        /// The one seam of an identifier that Lucene does not cut. A plural such as `URLs` is no seam.
        private static final Pattern ACRONYM_THEN_WORD = Pattern.compile("(\\p{Lu})(\\p{Lu}\\p{Ll}{2})");

        private static final int SPLITS =
                GENERATE_WORD_PARTS | GENERATE_NUMBER_PARTS | SPLIT_ON_CASE_CHANGE | STEM_ENGLISH_POSSESSIVE;

        private final CharArraySet stopWords = stopWords();

        @Override
        protected Reader initReader(String field, Reader reader) {
            return new PatternReplaceCharFilter(ACRONYM_THEN_WORD, "$1 $2", reader);
        }

        @Override
        protected TokenStreamComponents createComponents(String field) {
            var words = new StandardTokenizer();
            // Stop words go twice: "don't" is one only before it is split, and the "to" of `toString` only after.
            TokenStream terms = new StopFilter(new ASCIIFoldingFilter(new CJKBigramFilter(words)), stopWords);
            terms = new LowerCaseFilter(new WordDelimiterGraphFilter(terms, SPLITS, null));
            terms = new PorterStemFilter(new StopFilter(terms, stopWords));
            return new TokenStreamComponents(words, new RussianLightStemFilter(terms));
        }

        private static CharArraySet stopWords() {
            try (InputStream list = requireNonNull(SnowballFilter.class.getResourceAsStream("english_stop.txt"))) {
                var words = new CharArraySet(WordlistLoader.getSnowballWordSet(list), true);
                words.addAll(RussianAnalyzer.getDefaultStopSet());
                return words;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
