package dev.precedent.model.knowledge;

/// A text's meaning as a unit vector, with the name of the model that made it.
public final class Embedding {
    private final String model;
    private final float[] vector;

    /// Takes the array over: there may be a hundred thousand of these, so it is never copied, and never written to.
    public Embedding(String model, float[] vector) {
        this.model = model;
        this.vector = vector;
    }

    public String model() {
        return model;
    }

    public float[] vector() {
        return vector;
    }

    /// How alike the two meanings are: 1 for the same, about 0 for unrelated.
    public double cosine(Embedding other) {
        return dot(vector, other.vector);
    }

    /// Scales a vector to length 1, in place. One of length 0 stays as it is.
    public static float[] unit(float[] vector) {
        float length = (float) Math.sqrt(dot(vector, vector));
        for (int i = 0; length > 0 && i < vector.length; i++) {
            vector[i] /= length;
        }
        return vector;
    }

    /// Adds a multiple of a vector to a sum, in place.
    public static void add(float[] sum, float[] vector, float times) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += times * vector[i];
        }
    }

    /// Four sums are kept, because with one each addition would wait for the last.
    public static float dot(float[] one, float[] other) {
        float first = 0;
        float second = 0;
        float third = 0;
        float fourth = 0;
        int i = 0;
        for (; i < one.length - 3; i += 4) {
            first += one[i] * other[i];
            second += one[i + 1] * other[i + 1];
            third += one[i + 2] * other[i + 2];
            fourth += one[i + 3] * other[i + 3];
        }
        for (; i < one.length; i++) {
            first += one[i] * other[i];
        }
        return first + second + third + fourth;
    }
}
