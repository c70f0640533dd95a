#include "model/log/LineReader.h"

#include <QFile>

namespace gpusmith {

void readLines(const QString &path, qint64 offset, const std::function<bool(const RawLine &)> &visit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(offset))
        return;

    QByteArray carried; // The start of a line that the last chunk cut in two.
    const auto carry = [&](QByteArrayView more) { carried += more.left(longestLogLine - carried.size()); };
    for (QByteArray chunk; !(chunk = file.read(longestLogLine)).isEmpty(); offset += chunk.size()) {
        qsizetype start = 0;
        for (qsizetype feed = 0; (feed = chunk.indexOf('\n', start)) >= 0; start = feed + 1) {
            QByteArrayView line = QByteArrayView(chunk).sliced(start, feed - start);
            if (!carried.isEmpty()) {
                carry(line);
                line = carried;
            }
            if (!visit({line, offset + feed + 1}))
                return;
            carried.resize(0);
        }
        carry(QByteArrayView(chunk).sliced(start));
    }
    if (!carried.isEmpty())
        visit({carried, offset, false});
}

} // namespace gpusmith
