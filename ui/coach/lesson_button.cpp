#include "ui/coach/lesson_button.h"

#include "core/coach/words/review_words.h"
#include "core/teach/lesson.h"
#include "ui/common/widgets.h"

#include <QCoreApplication>

namespace skylog {
namespace {

class LessonButtonText {
    Q_DECLARE_TR_FUNCTIONS(LessonButtonText)
};

} // namespace

QPushButton* newLessonButton(Habit habit, const std::function<void(const QString& id)>& open)
{
    const std::string id = lessonIdOf(habit);
    if (teach::lessonById(id) == nullptr) {
        return nullptr;
    }
    QPushButton* button = newButton(ButtonLook::Link);
    button->setObjectName("habitLesson");
    button->setText(LessonButtonText::tr("Lesson"));
    button->setAccessibleDescription(wording::titleOf(habit));
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, [open, id] { open(QString::fromStdString(id)); });
    return button;
}

} // namespace skylog
