package dev.precedent.model.knowledge;

/// A decision's meaning as a unit vector, with the name of the model that made it.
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

    public static float dot(float[] one, float[] other) {
        float sum = 0;
        for (int i = 0; i < one.length; i++) {
            sum += one[i] * other[i];
        }
        return sum;
    }
}
