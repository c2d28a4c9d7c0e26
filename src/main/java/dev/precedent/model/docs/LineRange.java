package dev.precedent.model.docs;

/// Lines of a file, counted from 1, with both ends included.
public record LineRange(int first, int last) {
    public int size() {
        return last - first + 1;
    }

    @Override
    public String toString() {
        return first == last ? Integer.toString(first) : first + "-" + last;
    }
}
