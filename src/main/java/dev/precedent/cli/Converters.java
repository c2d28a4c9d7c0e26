package dev.precedent.cli;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.Words;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/// Reads option values, and says in plain words what was expected.
final class Converters {
    private Converters() {}

    /// An enum constant as [Words] spells it, in any letter case.
    static <E extends Enum<E>> ITypeConverter<E> word(Class<E> type) {
        return word -> Words.parse(type, word)
                .orElseThrow(() -> new TypeConversionException("'%s' is not one of %s"
                        .formatted(
                                word,
                                Arrays.stream(type.getEnumConstants())
                                        .map(Words::of)
                                        .collect(joining(", ")))));
    }

    /// A number of hours, days or weeks: `12h`, `90d`, `8w`.
    static final class Age implements ITypeConverter<Duration> {
        private static final Pattern SPELLING = Pattern.compile("(\\d{1,5}) ?(h|hours?|d|days?|w|weeks?)");

        @Override
        public Duration convert(String age) {
            Matcher parts = SPELLING.matcher(age.strip().toLowerCase(Locale.ROOT));
            if (!parts.matches()) {
                throw new TypeConversionException(
                        "'%s' is not a number of hours, days or weeks, such as 12h, 90d or 8w".formatted(age));
            }
            long count = Long.parseLong(parts.group(1));
            return switch (parts.group(2).charAt(0)) {
                case 'h' -> Duration.ofHours(count);
                case 'd' -> Duration.ofDays(count);
                default -> Duration.ofDays(7 * count);
            };
        }
    }

    /// A whole number from 1 up.
    static final class Positive implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String number) {
            if (!number.matches("0*[1-9]\\d{0,8}")) {
                throw new TypeConversionException("'%s' is not a whole number from 1 to 999999999".formatted(number));
            }
            return Integer.valueOf(number);
        }
    }
}
