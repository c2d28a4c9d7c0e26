package dev.precedent.cli;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.Words;
import java.util.Arrays;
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
